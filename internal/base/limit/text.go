package limit

// UsualText is the most bytes in a pattern's text, unless the memory is less or much more.
const UsualText = 512 << 20

// memoryPerText lets the limit grow with a large memory, since a macrocell file of any length may have been saved.
const memoryPerText = 4

// Text is the most bytes in a pattern's text that is read with so much memory.
func Text(memory int64) int64 { return min(memory, max(UsualText, memory/memoryPerText)) }

// MemoryForText is the least memory with which a text of so many bytes is read.
func MemoryForText(bytes int64) int64 {
	if bytes <= UsualText {
		return bytes
	}
	return bytes * memoryPerText
}
