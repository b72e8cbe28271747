package java_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes random programs that are valid Java and always end. Each method
// mixes what it computes into a checksum, and main prints one line for each.
type generator struct {
	*rand.Rand
	out    strings.Builder
	locals []variable // in scope, and assignable
	loops  []string   // the labels that break and continue may name
	names  int
	sealed bool // inside a switch expression, which no jump may leave
}

type variable struct{ typ, name string }

var (
	integrals = []string{"byte", "short", "char", "int", "int", "long"}
	numerics  = append([]string{"float", "double"}, integrals...)
	allTypes  = append([]string{"boolean", "String"}, numerics...)
	boxes     = map[string]string{"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean"}
)

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.out, format+"\n", args...) }

func (g *generator) fresh(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func generate(class string, seed uint64, methods int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.line("public class %s {", class)
	g.line("interface Resource extends AutoCloseable { void close(); }")
	g.line("static long sum;")
	g.line("static void mix(long n) { sum = sum * 1000003 + n; }")
	g.line("static void mix(double d) { mix(Double.doubleToLongBits(d)); }")
	g.line("static void mix(boolean b) { mix(b ? 1 : 2); }")
	g.line("static void mix(Object o) { mix(String.valueOf(o).hashCode()); }")
	g.line("static String cut(String s) { return s.length() > 40 ? s.substring(20) : s; }")
	var state []string
	for _, t := range []string{"boolean", "String", "byte", "short", "char", "int", "long", "float", "double"} {
		g.line("static %s s_%[1]s = %s; %[1]s f_%[1]s = %s; %[1]s[] a_%[1]s = {%s, %s};", t, g.literal(t), g.literal(t), g.literal(t), g.literal(t))
		g.line("static %s seen_%[1]s(%[1]s x) { mix(x); return x; }", t)
		state = append(state, "s_"+t, "f_"+t, "a_"+t+"[0]", "a_"+t+"[1]")
		if box, ok := boxes[t]; ok {
			g.line("%s b_%s = %s;", box, t, g.literal(t))
			state = append(state, "b_"+t)
		}
	}
	g.line("void report(int n) { mix(%s); System.out.println(n + \" \" + sum); sum = 0; }", strings.Join(state, "); mix("))
	for i := range methods {
		g.line("int m%d(long p, String q) {", i)
		g.locals = []variable{{"long", "p"}, {"String", "q"}}
		g.statements(8, 3)
		g.line("return 0; }")
	}
	g.line("public static void main(String[] args) { %s it;", class)
	for i := range methods {
		g.line("it = new %s(); s_String = \"\"; try { mix(it.m%d(%[2]d, \"q\")); } catch (ArithmeticException e) { mix(-1); } it.report(%[2]d);", class, i)
	}
	g.line("} }")
	return g.out.String()
}

func (g *generator) literal(t string) string {
	switch t {
	case "boolean":
		return pick(g, "true", "false")
	case "String":
		return pick(g, `""`, `"a"`, `"Aa"`, `"BB"`, `"\u5185"`)
	case "char":
		return pick(g, "'a'", `'\0'`, `'\uffff'`, "'7'")
	case "byte", "short":
		return fmt.Sprintf("((%s) %d)", t, g.IntN(70000)-35000)
	case "long":
		return pick(g, "0L", "1L", "(-1L)", "65L", "0x80000000L", "(-2147483648L)", "Long.MIN_VALUE", fmt.Sprint(g.Int64(), "L"))
	case "float":
		return pick(g, "0f", "(-0f)", "1.5f", "0.1f", "3e38f", "Float.NaN", "(-70000.7f)")
	case "double":
		return pick(g, "0.0", "(-2.5)", "0.1", "1e300", "Double.NaN", "4294967296.5")
	}
	return pick(g, "0", "1", "2", "(-1)", "31", "33", "(-7)", "Integer.MIN_VALUE", "Integer.MAX_VALUE", fmt.Sprint(g.Int32()))
}

// variable is a local, a field, an element or a box.
func (g *generator) variable(t string, depth int) string {
	choices := []string{"s_" + t, "f_" + t, "this.f_" + t}
	if _, ok := boxes[t]; ok {
		choices = append(choices, "b_"+t)
	}
	for _, v := range g.locals {
		if v.typ == t {
			choices = append(choices, v.name, v.name, v.name)
		}
	}
	if depth > 0 && g.IntN(5) == 0 {
		return fmt.Sprintf("a_%s[%s & 1]", t, g.expr("int", depth-1))
	}
	return pick(g, choices...)
}

// expr has exactly the type t, or its box.
func (g *generator) expr(t string, depth int) string {
	if depth <= 0 {
		if g.IntN(3) == 0 {
			return g.literal(t)
		}
		return g.variable(t, 0)
	}
	depth--
	switch g.IntN(14) {
	case 0:
		return g.variable(t, depth)
	case 1:
		return fmt.Sprintf("(%s ? %s : %s)", g.expr("boolean", depth), g.expr(t, depth), g.expr(t, depth))
	case 2, 3:
		return "(" + g.change(t, depth) + ")"
	case 4:
		return fmt.Sprintf("seen_%s(%s)", t, g.expr(t, depth))
	case 5:
		if depth > 0 && g.IntN(2) == 0 {
			return g.switchExpr(t, depth-1)
		}
	}
	switch t {
	case "boolean":
		return g.condition(depth)
	case "String":
		return fmt.Sprintf("cut(%s + %s + %s)", g.expr(t, depth), g.expr(pick(g, integrals...), depth), g.expr(pick(g, allTypes...), 0))
	}
	return g.arithmetic(t, depth)
}

func (g *generator) arithmetic(t string, depth int) string {
	var e string
	switch g.IntN(6) {
	case 0:
		e = g.expr(pick(g, numerics...), depth)
		if strings.Contains(e, "b_") {
			e = "+" + e // a box cannot be cast to a narrower type
		}
	case 1:
		e = pick(g, "-", "~") + g.expr(pick(g, integrals...), depth)
	case 2:
		e = g.expr(pick(g, integrals...), depth) + pick(g, " << ", " >> ", " >>> ", " & ", " | ", " ^ ") + g.expr(pick(g, integrals...), depth)
	case 3:
		e = "-" + g.expr(pick(g, numerics...), depth) + pick(g, " / ", " % ") + g.expr(pick(g, numerics...), depth)
	default:
		e = g.expr(t, depth) + pick(g, " + ", " - ", " * ") + g.expr(pick(g, t, pick(g, numerics...)), depth)
	}
	return fmt.Sprintf("((%s) (%s))", t, e)
}

func (g *generator) condition(depth int) string {
	switch g.IntN(6) {
	case 0:
		return "(!" + g.expr("boolean", depth) + ")"
	case 1, 2:
		return "(" + g.expr("boolean", depth) + pick(g, " && ", " || ", " && ", " || ", " & ", " | ", " ^ ", " == !") + g.expr("boolean", depth) + ")"
	case 3:
		name := g.fresh("t")
		return fmt.Sprintf("((Object) %s instanceof Integer %s && %[2]s > 0)", g.expr(pick(g, "int", "short", "String"), depth), name)
	}
	// The plus unboxes, so that == never compares identities.
	return "(+" + g.expr(pick(g, numerics...), depth) + pick(g, " < ", " <= ", " > ", " >= ", " == ", " != ") + g.expr(pick(g, numerics...), depth) + ")"
}

// change is an assignment or an increment.
func (g *generator) change(t string, depth int) string {
	v := g.variable(t, depth)
	switch how := g.IntN(4); {
	case how == 0:
		return v + " = " + g.expr(t, depth)
	case t == "String":
		return v + " += " + g.expr(pick(g, "char", "byte", "boolean"), depth)
	case t == "boolean":
		return v + pick(g, " &= ", " |= ", " ^= ") + g.expr(t, depth)
	case how == 1:
		return pick(g, "++"+v, "--"+v, v+"++", v+"--")
	case strings.HasPrefix(v, "b_"):
		return v + pick(g, " += ", " *= ", " -= ") + g.expr(t, depth)
	case how == 2 && t != "float" && t != "double":
		return v + pick(g, " <<= ", " >>= ", " >>>= ", " &= ", " |= ", " ^= ") + g.expr(pick(g, integrals...), depth)
	}
	return v + pick(g, " += ", " -= ", " *= ", " += ", " /= ", " %= ") + g.expr(pick(g, numerics...), depth)
}

func (g *generator) switchExpr(t string, depth int) string {
	inner := &generator{Rand: g.Rand, locals: g.locals, names: g.names, sealed: true}
	inner.block(2, 0)
	g.names = inner.names
	return fmt.Sprintf("((%s) switch (%s & 3) { case 0 -> %s; case 1, 2 -> { %s yield %s; } default -> %s; })",
		t, g.expr("int", depth), g.expr(t, depth), inner.out.String(), g.expr(t, depth), g.literal(t))
}

func (g *generator) block(count, depth int) {
	g.line("{")
	g.statements(count, depth)
	g.line("}")
}

// statements ends by mixing in the variables that it declared.
func (g *generator) statements(count, depth int) {
	outer := g.locals
	for range 1 + g.IntN(count) {
		g.statement(depth)
	}
	for _, v := range g.locals[len(outer):] {
		g.line("mix(%s);", v.name)
	}
	g.locals = outer[:len(outer):len(outer)]
}

func (g *generator) statement(depth int) {
	t := pick(g, allTypes...)
	kinds := 7
	if depth > 0 {
		kinds = 14
	}
	switch depth--; g.IntN(kinds) {
	case 0, 1:
		name := g.fresh("v")
		g.line(pick(g, "%s %s = %s;", "%s %s; %[2]s = %s;"), t, name, g.expr(t, 3))
		g.locals = append(g.locals, variable{t, name})
	case 2, 3:
		g.line("%s;", g.change(t, 3))
	case 4:
		g.line("mix(%s);", g.expr(t, 3))
	case 5:
		g.jump()
	case 6:
		name := g.fresh("c")
		g.line("{ %s %s = %s;", t, name, g.expr(t, 1))
		g.line(pick(g, "((Runnable) () -> mix(%s)).run(); }", "new Object() { void run() { mix(%s); mix(f_int); } }.run(); }"), name)
	case 7:
		g.line("if (%s)", g.expr("boolean", 3))
		g.block(3, depth)
		if g.IntN(2) == 0 {
			g.line("else")
			g.block(3, depth)
		}
	case 8, 9:
		g.loop(depth)
	case 10:
		g.switchStatement(depth)
	case 11:
		g.line("synchronized (this)")
		g.block(3, depth)
	default:
		g.try(depth)
	}
}

func (g *generator) jump() {
	jumps := []string{"throw new ArithmeticException();"}
	if !g.sealed {
		jumps = append(jumps, "return "+g.expr("int", 1)+";")
	}
	for _, label := range g.loops {
		jumps = append(jumps, "break "+label+";", "continue "+label+";", "break;", "continue;")
	}
	g.line("if (%s && %s) %s", g.expr("boolean", 2), g.expr("boolean", 1), pick(g, jumps...))
}

func (g *generator) loop(depth int) {
	label, counter, after := g.fresh("l"), g.fresh("i"), ""
	switch g.IntN(4) {
	case 0:
		g.line("%s: for (int %s = 0; %[2]s < 3; %[2]s++, %s)", label, counter, g.change("int", 1))
	case 1:
		g.line("%s: for (double %s : %s)", label, counter, pick(g, "a_long", "a_char", "java.util.List.of(1, 2)"))
	case 2:
		g.line("long %s = 3; %s: while (%[1]s-- > 0 && (%[1]s > 1 || %[3]s))", counter, label, g.expr("boolean", 2))
	default:
		g.line("int %s = 0; %s: do", counter, label)
		after = "while (++" + counter + " < 2);"
	}
	g.loops = append(g.loops, label)
	g.line("{ mix(%s);", counter)
	g.statements(4, depth)
	g.line("} %s", after)
	g.loops = g.loops[:len(g.loops)-1]
}

func (g *generator) switchStatement(depth int) {
	selector, labels := g.expr("int", 2)+" % 3", []string{"case 0", "case -1, 2", "case 1", "default"}
	if g.IntN(3) == 0 {
		selector, labels = g.expr("String", 0), []string{`case "Aa"`, `case "BB", "q"`, `case ""`, "default"}
	}
	g.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
	separator := pick(g, ":", " ->")
	g.line("switch (%s) {", selector)
	for _, label := range labels[:3] {
		g.line("%s%s", label, separator)
		g.block(2, depth)
		if separator == ":" && g.IntN(2) == 0 {
			g.line("break;")
		}
	}
	g.line("}")
}

func (g *generator) try(depth int) {
	form := g.IntN(4)
	if form == 0 {
		g.line("try (Resource %s = () -> mix(7))", g.fresh("r"))
	} else {
		g.line("try")
	}
	g.block(4, depth)
	if form != 1 {
		g.line("catch (ArithmeticException %s)", g.fresh("e"))
		g.block(2, depth)
	}
	if form == 1 || form == 2 {
		g.line("finally")
		g.block(2, min(depth, 1))
	}
}
