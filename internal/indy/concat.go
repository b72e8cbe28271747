package indy

import (
	"slices"
	"strings"
)

// A recipe has a letter for each operand's type, and k for each stretch of constant text.

func operandsOf(recipe string) string { return strings.ReplaceAll(recipe, "k", "") }

// asText is operands as they are copied: all but integers, characters and booleans become strings first.
var asText = strings.NewReplacer("F", "L", "D", "L")

// mostOperands is how many javac gives one call site. It joins a longer concatenation from pieces.
const mostOperands = 200

func (l *Linker) concat(recipe string) {
	rules, operands := l.jdk.Footprint.Concat, operandsOf(recipe)
	switch {
	case len(operands) > mostOperands:
		pieces := slices.Collect(slices.Chunk([]byte(recipe), mostOperands))
		for _, piece := range pieces {
			l.concat(string(piece))
		}
		l.concat(strings.Repeat("L", len(pieces)))
	case rules.GroupSize == 0:
		l.convertOperands(l.separateMeasures(recipe), operands)
	case operands == "":
	case len(recipe) == 1:
		l.helper("value "+recipe, basic(recipe), "L")
	case recipe == "LL":
		l.pair()
	case recipe == "kL", recipe == "Lk":
		l.bind(l.pair(), strings.IndexByte(recipe, 'k'))
	case rules.Classes:
		l.concatClass(operands)
	default:
		l.convertOperands(l.jointMeasure(recipe), operands)
	}
}

// helper pays for looking up one of the JDK's methods, if that is still to be done.
func (l *Linker) helper(name, params, result string) {
	if l.isNew("helper " + name) {
		l.add("concat helper", 1)
		purpose, _, _ := strings.Cut(name, " ")
		l.once("first helper for " + purpose)
		l.direct("invokeStatic", params, result)
		l.callOf(params, result)
	}
}

func (l *Linker) wrappedHelper(name, params, result string) handle {
	l.helper(name, params, result)
	return l.wrap(params, result)
}

func (l *Linker) pair() handle { return l.wrappedHelper("pair", "LL", "L") }

// separateMeasures works out the length and the encoding of the result apart, so that each operand takes five steps.
// The handle is built from the end: it starts as one that makes a string of the finished bytes.
func (l *Linker) separateMeasures(recipe string) handle {
	l.once("general concat")
	operands := asText.Replace(operandsOf(recipe))
	h, next := l.ignore(l.wrappedHelper("string", "LII", "L"), 3, basic(operands)), -1
	for _, element := range recipe {
		h = l.ignore(h, 2, "I")
		if element == 'k' {
			l.bind(l.wrappedHelper("copy L", "ILIL", "I"), 3)
			h = l.supply(h, 1)
			continue
		}
		next++
		l.helper("copy "+operands[next:next+1], "ILI"+basic(operands[next:next+1]), "I")
		h = l.supply(h, 1, next)
	}
	h = l.supply(h, 0)
	for i, operand := range strings.Split(operands, "") {
		l.helper("length "+operand, "I"+basic(operand), "I")
		l.helper("encoding "+operand, "I"+basic(operand), "I")
		h = l.supply(l.supply(l.ignore(h, 2, "II"), 0, i), 0, i)
	}
	h = l.bind(h, 0)
	return l.derive(h, "bind encoding", h.params[1:], "I", 1)
}

// jointMeasure keeps the length and the encoding in one long, and takes the operands in groups.
func (l *Linker) jointMeasure(recipe string) handle {
	l.once("general concat")
	operands := asText.Replace(operandsOf(recipe))
	var groups []string
	for group := range slices.Chunk([]byte(operands), l.jdk.Footprint.Concat.GroupSize) {
		groups = append(groups, string(group))
	}
	h := l.ignore(l.wrappedHelper("string", "LJ", "L"), 2, basic(operands))
	for i, group := range groups {
		l.copier(group)
		h = l.update(h, 1, i, len(group))
	}
	if strings.HasSuffix(recipe, "k") {
		l.bind(l.wrappedHelper("array with suffix", "LJ", "L"), 0)
	} else {
		l.helper("array", "J", "L")
	}
	h = l.supply(h, 0)
	for i, group := range groups[:len(groups)-1] {
		l.callOf(l.measurer(group).params, "J")
		h = l.update(h, 0, i, len(group))
	}
	l.callOf(l.bind(l.measurer(groups[len(groups)-1]), 0).params, "J")
	return l.supply(h, 0, len(groups))
}

// copier puts a group of operands into the array, each with the constant before it.
func (l *Linker) copier(group string) {
	if len(group) == 1 {
		l.callOf(l.bind(l.wrappedHelper("copy "+group, "JL"+basic(group)+"L", "J"), 3).params, "J")
		return
	}
	l.once("first concat group")
	half := (len(group) + 1) / 2
	l.copier(group[:half])
	l.copier(group[half:])
	h := l.ignore(l.ignore(l.wrapper("J", "J"), 1, "L"), 2, basic(group))
	l.update(l.update(h, 0, 0, half), 0, half, len(group))
	l.callOf(h.params, "J")
}

// measurer adds a group of operands to the length.
func (l *Linker) measurer(group string) handle {
	if len(group) == 1 {
		return l.wrappedHelper("measure "+group, "J"+basic(group), "J")
	}
	half := (len(group) + 1) / 2
	l.callOf(l.measurer(group[half:]).params, "J")
	return l.update(l.ignore(l.measurer(group[:half]), 1+half, basic(group[half:])), 0, half, len(group))
}

// convertOperands turns objects and floating-point numbers into strings.
func (l *Linker) convertOperands(h handle, operands string) {
	rules := l.jdk.Footprint.Concat
	var places []int
	for i, operand := range slices.Backward([]byte(operands)) {
		if strings.IndexByte("LFD", operand) >= 0 {
			l.helper("text "+string(operand), string(operand), "L")
			places = append(places, i)
		}
	}
	if rules.GroupSize > 1 { // each type in one step
		slices.SortStableFunc(places, func(a, b int) int { return int(operands[b]) - int(operands[a]) })
	}
	for len(places) > 0 {
		alike := 1
		for rules.GroupSize > 0 && alike < len(places) && operands[places[alike]] == operands[places[0]] {
			alike++
		}
		h, places = l.convert(h, operands[places[0]], places[:alike]...), places[alike:]
	}
}

// concatClass generates a class for each sequence of operands. That for a single one comes with the JDK.
func (l *Linker) concatClass(operands string) {
	l.once("general concat")
	if len(operands) > 1 && l.isNew("class "+operands) {
		l.once("first generated class")
		l.once("first concat class")
		l.add("concat class", 1)
		l.add("concat class operand", len(operands))
		l.direct("newInvokeSpecial", "L", "L")
	}
	l.direct("invokeSpecial", "L"+basic(operands), "L")
	l.bind(l.wrap("L"+basic(operands), "L"), 0)
}
