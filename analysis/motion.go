package analysis

import (
	"fmt"
	"image"
	"math/big"

	"example.com/conway/internal/base/say"
)

// A Motion says that a pattern first returns after Period generations, DX to the right and DY further down.
type Motion struct{ Period, DX, DY int64 }

func newMotion(period int, shift image.Point) Motion {
	return Motion{int64(period), int64(shift.X), int64(shift.Y)}
}

// Speed returns the speed as people write it, such as "c/4 diagonal" or "(2,1)c/6", or "" if the pattern stays.
func (m Motion) Speed() string { return m.speed().String() }

func (m Motion) speed() say.Message {
	x, y := max(m.DX, -m.DX), max(m.DY, -m.DY)
	far, near := max(x, y), min(x, y)
	switch {
	case far == 0:
		return say.Message{}
	case near > 0 && near < far:
		return say.Verbatim(fmt.Sprintf("(%d,%d)c/%d", far, near, m.Period))
	}
	common := new(big.Int).GCD(nil, nil, big.NewInt(far), big.NewInt(m.Period)).Int64()
	speed := "c"
	if far > common {
		speed = fmt.Sprint(far/common, "c")
	}
	if m.Period > common {
		speed += fmt.Sprint("/", m.Period/common)
	}
	if near == far {
		return say.Text("{speed} diagonal::such as c/4", "speed", speed)
	}
	return say.Text("{speed} orthogonal::such as c/2", "speed", speed)
}
