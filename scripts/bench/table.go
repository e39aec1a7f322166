package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A series holds one figure from each round.
type series []time.Duration

// interleave measures each of n subjects once a round, starting with another one each time,
// so that a busy moment on the machine falls on all alike.
func (b *bench) interleave(n int, measure func(subject int) (time.Duration, error)) ([]series, error) {
	all := make([]series, n)
	for round := range b.rounds {
		for turn := range n {
			subject := (round + turn) % n
			took, err := measure(subject)
			if err != nil {
				return nil, err
			}
			all[subject] = append(all[subject], took)
		}
	}
	return all, nil
}

func quantile[T cmp.Ordered](values []T, q float64) T {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)))]
}

func (s series) String() string {
	median := quantile(s, 0.5)
	if median < time.Millisecond {
		return fmt.Sprintf("%.1f µs", median.Seconds()*1e6)
	}
	return fmt.Sprintf("%.2f ms", median.Seconds()*1e3)
}

// against describes the series as a multiple of another.
func (s series) against(base series) string {
	if &s[0] == &base[0] {
		return fmt.Sprintf("1 ×, %s", s)
	}
	ratios := make([]float64, len(s))
	for round := range s {
		ratios[round] = float64(s[round]) / float64(base[round])
	}
	return fmt.Sprintf("%.2f × (%.2f to %.2f), %s", quantile(ratios, 0.5), quantile(ratios, 0.25), quantile(ratios, 0.75), s)
}

// A table is built a column at a time.
type table struct {
	title   string
	columns [][]string // each starts with its heading
}

func (t *table) add(heading string, rows int, cell func(row int) string) {
	column := []string{heading}
	for row := range rows {
		column = append(column, cell(row))
	}
	t.columns = append(t.columns, column)
}

func (t *table) addRatios(heading string, all []series) {
	t.add(heading, len(all), func(row int) string { return all[row].against(all[0]) })
}

func (t *table) print() {
	fmt.Printf("\n### %s\n\n", t.title)
	for row := range t.columns[0] {
		for _, column := range t.columns {
			fmt.Printf("| %s ", column[row])
		}
		fmt.Println("|")
		if row == 0 {
			fmt.Println(strings.Repeat("|---", len(t.columns)) + "|")
		}
	}
}
