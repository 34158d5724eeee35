package census

import "testing"

// The figures are apgluxe 5.43's, with one of its rarest objects.
func TestEachKindOfSearchLeavesWhatApgluxeFinds(t *testing.T) {
	for _, want := range []struct {
		rule, symmetry string
		soups, objects int64
		kinds          int
		rare           string
	}{
		{"Life", "8x32", 300, 7525, 19, "xq4_6frc"},
		{"Life", "4x64", 300, 10654, 20, "xq4_6frc"},
		{"Life", "1x256", 300, 7529, 20, "xs14_6970796"},
		{"LifeHistory", "iC1", 300, 12927, 25, "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
		{"Life", "Mateon1_128x128_Test", 10, 2742, 18, "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"},
		{"12/34/3", "D8_1", 200, 3592, 11, "xp3_174c_w2"},
		{"12/34/3", "8x32", 200, 1417, 8, "xp6_13e8"},
		{"235/34/7", "C1", 40, 168, 6, "xq12_w2h3is8zx111_0g42scz262_x2scz06_x24c_w4"},
		{"R2,C2,S6-9,B7-8", "C1", 500, 351, 12, "xs10_6bd6"},
		{"B2o/S2m34H", "C2_4", 20, 68, 10, "xp3_16rdmo"},
	} {
		objects, batch := count(t, counter(t, want.rule, want.symmetry, "k_cmp"), 0, want.soups)
		if objects != want.objects || len(batch.Objects) != want.kinds || batch.Objects[want.rare] == nil {
			t.Errorf("got %d objects of %d kinds, want %v", objects, len(batch.Objects), want)
		}
	}
}
