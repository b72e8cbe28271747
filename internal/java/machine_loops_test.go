package java_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"heaptest/internal/run/runtest"
)

// A constant divisor becomes a multiplication, which must be right for every dividend.
func TestMachineCodeDividesByConstants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	divisors := []int64{1, 2, 3, 7, 10, 641, 1 << 30, math.MaxInt32, 1 << 31, 1<<31 + 1, 1_000_000_007, 1 << 62, 1<<62 + 1, math.MaxInt64, math.MinInt64}
	for range 30 {
		divisors = append(divisors, random.Int64()>>random.IntN(62)+1)
	}
	var members, body strings.Builder
	for i, size := range runtest.Some(divisors, 15) {
		for sign, d := range []int64{size, -size} {
			fmt.Fprintf(&members, "static long by%d_%d(long x) { return x / %dL * 31 + x %% %[3]dL + ((int) x / %d * 31L + (int) x %% %[4]d) * 961; }\n", i, sign, d, max(int32(d), 1)*int32(1-2*sign))
			fmt.Fprintf(&body, "for (long x : near(%dL)) sum = sum * 1000003 + by%d_%d(x); System.out.println(sum);\n", d, i, sign)
		}
	}
	members.WriteString(`static long sum;
		static long[] near(long d) {
			long[] xs = {0, d, -d, Long.MIN_VALUE, Long.MAX_VALUE / d * d, Long.MIN_VALUE / d * d, Integer.MIN_VALUE, Integer.MAX_VALUE / d * d, sum, sum >> 32};
			long[] all = new long[3 * xs.length];
			for (int i = 0; i < all.length; i++) all[i] = xs[i / 3] + i % 3 - 1;
			return all;
		}`)
	compareEngines(t, "Main", runtest.Main(members.String(), body.String()), 0, true, engineMachines[0])
}

// What was read once is not read again, unless a store may have changed it under another name. A local keeps each first reading at hand.
func TestMachineCodeSeesEachStore(t *testing.T) {
	members := `int n; Main next; static int shared;
		static long elements(int[] a, int[] b, int at) { long s = 0; for (int i = 0; i < 9; i++) { int x = a[at]; b[i & 3] = x + i; s = s * 31 + a[at] - x; } return s; }
		static long fields(Main p, Main q) { long s = 0; for (int i = 0; i < 9; i++) { int x = p.n; q.n = x + shared++; s = s * 31 + p.n - x; } return s; }
		static long links(Main p, Main q, Main r) { long s = 0; for (int i = 0; i < 9; i++) { Main x = p.next; q.next = i % 3 == 0 ? r : q; s = s * 31 + p.next.n - x.n; } return s; }`
	for _, length := range runtest.Some([]int{4, 3000}, 2) {
		body := fmt.Sprintf(`int[] a = new int[%d]; Arrays.fill(a, 1); Main p = new Main(), r = new Main(); p.next = p;
			for (int round = 0; round < 40; round++) System.out.println(elements(a, a, round & 3) + " " + fields(p, p) + " " + links(p, p, r));`, length)
		compareEngines(t, "Main", runtest.Main(members, body), 0, true, engineMachines[0])
	}
}

// kernels writes loops that keep more values than there are registers, over arrays and fields that may be one and the same.
type kernels struct{ *generator }

func (g kernels) place(typ string) string {
	index := pick(g.generator, "i & 15", "(i + 1) & 15", "3", "int0 & 15")
	return pick(g.generator, fmt.Sprint(typ, g.IntN(2)), fmt.Sprint(typ, g.IntN(8)), fmt.Sprint(typ, g.IntN(8)),
		pick(g.generator, "p", "q", "p.next")+"."+typ+"Field", typ+"Static", pick(g.generator, "p", "q")+"."+typ+"s["+index+"]", typ+"s["+index+"]")
}

func (g kernels) number(typ string, depth int) string {
	if depth == 0 {
		return pick(g.generator, g.place(typ), g.place(typ), g.place(typ), g.literal(typ), "i")
	}
	x, y := g.number(typ, depth-1), g.number(typ, g.IntN(depth))
	choices := []string{
		"(" + x + pick(g.generator, " + ", " - ", " * ") + y + ")", "Math.min(" + x + ", " + y + ")", "Math.abs(" + x + ")",
		"(" + g.test() + " ? " + x + " : " + y + ")", "(" + typ + ") " + g.number(pick(g.generator, "int", "long", "double"), depth-1),
	}
	if typ == "double" {
		return pick(g.generator, append(choices, "Math.floor("+x+")", "("+x+" / ("+y+" + 0.0))", "(float) "+x)...)
	}
	return pick(g.generator, append(choices, "("+x+pick(g.generator, " ^ ", " & ", " << ", " >> ", " >>> ")+y+")",
		"("+x+pick(g.generator, " / ", " % ")+"("+y+" | 1))", "Long.bitCount("+x+")", "(byte) "+x)...)
}

func (g kernels) test() string {
	typ := pick(g.generator, "int", "long", "double")
	return g.number(typ, 0) + pick(g.generator, " < ", " <= ", " == ", " != ", " > ", " >= ") + g.number(typ, 0)
}

func (g kernels) statement(depth int) string {
	typ, counter := pick(g.generator, "int", "int", "long", "double"), g.fresh("n")
	switch choice := g.IntN(16); {
	case choice < 2 && depth > 0:
		return fmt.Sprintf("for (int %s = 0; %[1]s < %d; %[1]s++, i++) { %[3]s }", counter, 1+g.IntN(6), g.block(depth-1))
	case choice < 4 && depth > 0:
		return fmt.Sprintf("if (%s) { %s } else { %s }", g.test(), g.statement(depth-1), pick(g.generator, "", g.statement(depth-1)))
	case choice == 4:
		return pick(g.generator, "{ Main t = p; p = q; q = t; }", "p = p.next;", "q.next = p;", "ints = q.ints;", "q = new Main(q, 16);", "mix(int1);",
			"{ int t = int0; int0 = int1; int1 = int2; int2 = t; }", "if ("+g.test()+") continue;", "try { int3 = ints[int2 & 31]; } catch (RuntimeException e) { int3++; }")
	}
	return fmt.Sprintf("%s %s %s;", g.place(typ), pick(g.generator, "=", "+="), g.number(typ, g.IntN(3)))
}

func (g kernels) block(depth int) (text string) {
	for range 1 + g.IntN(5) {
		text += g.statement(depth) + "\n"
	}
	return text
}

func kernelProgram(seed uint64) string {
	const count = 6
	g := kernels{&generator{Rand: rand.New(rand.NewPCG(seed, 1))}}
	var locals, report, made, calls string
	for _, typ := range []string{"int", "long", "double"} {
		g.line("static %s %[1]sStatic; %[1]s %[1]sField; %[1]s[] %[1]ss;", typ)
		made += fmt.Sprintf("%ss = new %[1]s[length]; Arrays.fill(%[1]ss, 5); ", typ)
		locals += fmt.Sprintf("%s[] %[1]ss = p.%[1]ss; ", typ)
		report += fmt.Sprintf("mix(%sStatic); mix(p.%[1]sField); mix(%[1]ss[3]); mix(q.%[1]ss[i & 15]); ", typ)
		for i := range 8 {
			locals += fmt.Sprintf("%s %[1]s%d = %s; ", typ, i, g.literal(typ))
			report += fmt.Sprintf("mix(%s%d); ", typ, i)
		}
	}
	g.line("Main next; Main(Main other, int length) { next = other == null ? this : other; %s }", made)
	g.line("static long sum; static void mix(long n) { sum = sum * 1000003 + n; } static void mix(double d) { mix(Double.doubleToLongBits(d)); }")
	for i := range count {
		g.line("static void kernel%d(Main p, Main q) { %s int i = 0; for (int turn = 0; turn < 20; turn++, i++) { %s } %s }", i, locals, g.block(2), report)
		calls += fmt.Sprintf("kernel%d(a, round %% 3 == 0 ? a : b); ", i)
	}
	return runtest.Main(g.out.String(), fmt.Sprintf("Main a = new Main(null, %d), b = new Main(a, 3000); for (int round = 0; round < 12; round++) { %s System.out.println(sum); }",
		pick(g.generator, 16, 3000), calls))
}

func TestMachineCodeOfGeneratedLoops(t *testing.T) {
	for i := range programCount(20) {
		compareEngines(t, "Main", kernelProgram(*firstSeed+uint64(i)), 50_000_000, true, engineMachines[i%4])
	}
}

// A loop of a few turns has each compiled apart. It must still end, throw, or stop for its slice in the turn that the interpreter does.
func TestMachineCodeUnrollsShortLoops(t *testing.T) {
	for i := range max(programCount(4), 1) {
		g := &generator{Rand: rand.New(rand.NewPCG(*firstSeed+uint64(i), 3))}
		calls := ""
		for loop := range 30 {
			head := pick(g, "i = 0; i < 9; i++", "i = 0; i < 4; i++", "i = -1; i <= 1; i++", "i = 7; i >= 0; i--", "i = 1; i != 6; i++",
				"i = 0; i < 10; i += 3", "i = 5; i < 3; i++", "i = 3; i < 8; i--", "i = 1; i < 9; i *= 2")
			body := ""
			for range 1 + g.IntN(3) {
				body += pick(g, "sum = sum * 31 + a[i];", "a[n / 3 + i % 3] += i;", "sum += (n - i) / 3 + i / 3 + i % 4;", "if (a[i & 3] % 5 == 1) continue;",
					"if (a[n & 7] == i) i -= 2;", "if (sum % 11 == 0) break;", "if (n == i) return;", "sum += a[n] + n / 5 + n % 8;", "if (i == 2) a = new int[n & 15];")
			}
			g.line(`static void loop%d(int[] a, int n) {
				int i = 0, turns = 0;
				try { for (%s) { if (++turns > 30) break; %s } } catch (IndexOutOfBoundsException e) { sum++; }
				sum = sum * 1000003 + i * 41 + turns; }`, loop, head, body)
			calls += fmt.Sprintf("loop%d(random.ints(6 + random.nextInt(8), 0, 9).toArray(), random.nextInt(14) - 2);", loop)
		}
		g.line("static long sum; static final Random random = new Random(1);")
		compareEngines(t, "Main", runtest.Main(g.out.String(), "for (int round = 0; round < 150; round++) {"+calls+"System.out.println(sum); }"), 0, true, engineMachines[i%4])
	}
}

// One test stands for all the bounds of a loop's counter. Each must still end the loop, or throw, in its own turn.
func TestMachineCodeKeepsTheBoundsOfCounters(t *testing.T) {
	for i := range max(programCount(4), 1) {
		g := &generator{Rand: rand.New(rand.NewPCG(*firstSeed+uint64(i), 2))}
		calls := ""
		for loop := range 24 {
			test := pick(g, "i < n", "i < n", "i < a.length", "i <= n", "i < 9", "i != n", "i < wide", "i < limit", "i < (n & 15)", "i >= 0", "n > i", "i < text.length()")
			body := ""
			for range 1 + g.IntN(4) {
				body += pick(g, "sum = sum * 31 + a[i];", "b[i] += i;", "sum += rows[n & 1][i];", "sum ^= rows[i].length;", "sum += text.charAt(i);",
					"if (b[i] % 5 == 1) continue;", "if (a[i] % 7 == 1) i -= 3;", "if (i == 4) a = b;", "if (i == 5) rows[1] = a;", "if (sum % 9 == 0) limit--;",
					"if (i > 2) sum += b[i];", "sum += a[i] + b[i] + rows[0][i] + rows[1][i] + rows[2][i];", "if (sum % 11 == 0) break;")
			}
			g.line(`static void loop%d(int[] a, int[] b, int[][] rows, String text, int from, int n) {
				int i = from, turns = 0; long wide = n * 0x40000001L; limit = n;
				try { for (; %s; %s) { if (++turns > 40) break; %s } } catch (IndexOutOfBoundsException e) { sum++; }
				sum = sum * 1000003 + i * 41 + turns; }`, loop, test, pick(g, "i++", "i++", "i += 2", "i--", "i = i * 2 + 1", "i += n"), body)
			calls += fmt.Sprintf(`loop%d(some(), some(), new int[][] {some(), some(), some(), some(), some()}, "abcdefghijkl".substring(random.nextInt(6)),
				random.nextInt(6) - 1, random.nextInt(24) - 4);`, loop)
		}
		g.line(`static long sum; static int limit; static final Random random = new Random(1);
			static int[] some() { int[] a = new int[random.nextInt(40) == 0 ? 2100 : random.nextInt(20)]; for (int i = 0; i < a.length; i += 2) a[i] = i; return a; }`)
		compareEngines(t, "Main", runtest.Main(g.out.String(), "for (int round = 0; round < 150; round++) {"+calls+"System.out.println(sum); }"), 0, true, engineMachines[i%4])
	}
}

func TestMachineCodeFindsBits(t *testing.T) {
	members := `static void show(long x) {
		System.out.println(Long.numberOfTrailingZeros(x) + " " + Long.numberOfLeadingZeros(x) + " "
			+ Integer.numberOfTrailingZeros((int) x) + " " + Integer.numberOfLeadingZeros((int) x)); }`
	body := "for (int i = 0; i < 128; i++) { show(0); show(1L << i); show(-1L << i); show(-1L >>> i); show(0x5AL << i); }"
	compareEngines(t, "Main", runtest.Main(members, body), 0, true, engineMachines[0])
}
