package article

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// adaptiveListing is the jstat table of Plumbr's article "Adaptive Heap Sizing".
func adaptiveListing() Listing {
	return Listing{
		Name: "adaptive-7", Title: `JDK 7: "Adaptive Heap Sizing", seen through jstat`, Args: []string{"adaptive"}, table: true,
		Note: "That article gives no source, and prints only some rows. Under each is our row with\n" +
			"the same number of young collections (YGC) and the nearest use of eden (EU).\n" +
			"The capacities and the full collections are derivable.",
	}
}

// compareTable pairs each published row with the one of ours that is at the same point of the story.
func compareTable(published, output []string) []Line {
	columns := strings.Fields(published[0])
	collections, eden := slices.Index(columns, "YGC"), slices.Index(columns, "EU")
	header := Line{Published: published[0]}
	if len(output) > 0 { // the article shortens the first column's name
		header.Ours = strings.Replace(output[0], "Timestamp", "Time", 1)
		header.SameWords = slices.Equal(strings.Fields(header.Ours), columns)
	}
	const narrower = "          " // than jstat's is the article's first column
	lines := []Line{header}
	for _, text := range published[1:] {
		line, cells := Line{Published: text}, strings.Fields(text)
		ours, nearest := make([]string, len(cells)), math.Inf(1)
		for _, row := range output {
			candidate := strings.Fields(row)
			if len(candidate) != len(cells) || candidate[collections] != cells[collections] {
				continue
			}
			if distance := math.Abs(kilobytes(candidate[eden]) - kilobytes(cells[eden])); distance < nearest {
				ours, nearest = candidate, distance
				line.Ours, line.SameWords = strings.TrimPrefix(row, narrower), true
			}
		}
		for i, cell := range cells {
			number := Number{Kind: Estimate, Published: cell, Ours: ours[i]}
			if strings.HasSuffix(columns[i], "C") && i != collections {
				number.Kind = Derivable
			}
			line.Numbers = append(line.Numbers, number)
		}
		lines = append(lines, line)
	}
	return lines
}

func kilobytes(cell string) float64 {
	n, _ := strconv.ParseFloat(cell, 64) // what is no number is far from every row
	return n
}

// table prints each of our rows under the article's, since they are too wide to stand side by side.
func (p Printer) table(lines []Line) {
	fmt.Fprintf(p.Out, "%12s%s\n", "", strings.TrimRight(lines[0].Published, " "))
	for _, line := range lines[1:] {
		fmt.Fprintf(p.Out, "The article %s\nheaptest  %s %s\n", line.Published, p.verdict(line), line.Ours)
	}
}
