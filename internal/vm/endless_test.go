package vm_test

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
)

const (
	bigText   = `String s = "ab".repeat(50000), t = "ab".repeat(50000), wide = "\u4e2d".repeat(100000); StringBuilder b = new StringBuilder(s);`
	bigNumber = "BigInteger n = BigInteger.ONE.shiftLeft(20000).subtract(BigInteger.valueOf(3)), m = n.shiftRight(9000).pow(2).add(BigInteger.TWO);"
	liveList  = "Object[] head = null; for (int i = 0; i < 50000; i++) head = new Object[] {head};"
	waiters   = `Object lock = new Object(), other = new Object();
		for (int i = 0; i < 500; i++) { Thread t = new Thread(() -> { synchronized (other) { try { other.wait(); } catch (Exception e) {} } }); t.setDaemon(true); t.start(); }
		Thread.sleep(10);`
	endlessMembers = `static void overflow() { overflow(); }
		static void down(int depth, Runnable work) { if (depth > 0) down(depth - 1, work); else work.run(); }`
)

// endless lists loops whose turns take few ticks and much work. least is a low
// estimate of a turn's work, in steps. BenchmarkEndless shows how well the steps follow the time.
var endless = []struct {
	name, options, before, turn string
	least                       int64
}{
	{"long body", "", "int x = 1;", strings.Repeat("x = x * 31 + (x >> 3);", 300), 30},
	{"remainder", "", "double x = 1e300, y = 0;", "y += x % 3.1;", 200},
	{"power", "", "double y = 0;", "y += Math.pow(1.1, turns);", 10},
	{"overflow", "", "", "try { overflow(); } catch (StackOverflowError e) {}", 20000},
	{"null pointer", "", "int[] none = null;", "try { none[0]++; } catch (NullPointerException e) {}", 100},
	{"stack trace", "", "", "down(500, () -> new Error().getStackTrace());", 20000},
	{"full collection", "", liveList, "System.gc();", 50000},
	{"collection of a large array", "", "Object[] all = new Object[1000000]; Arrays.fill(all, args);", "System.gc();", 100000},
	{"collection of a deep stack", "", "", "down(5000, () -> { for (int i = 0; i < 10; i++) System.gc(); });", 100000},
	{"concurrent cycle", "-XX:+UseG1GC -XX:+ExplicitGCInvokesConcurrent", liveList, "System.gc();", 50000},
	{"thrashing", "-Xmx8m -XX:+UseSerialGC", liveList, "try { long[] more = new long[1000000]; } catch (OutOfMemoryError e) {}", 50000},
	{"fresh pages", "", "", "byte[] b = new byte[1000000]; for (int i = 0; i < b.length; i += 4096) b[i] = 1;", 10000},
	{"digits of a double", "", "", "Double.toString(1e300 + turns);", 500},
	{"yield", "", "", "Thread.yield();", 10},
	{"thread", "", "", "Thread t = new Thread(); t.start(); t.join();", 500},
	{"notify", "", waiters, "synchronized (lock) { lock.wait(1); }", 100},
	{"print", "", bigText, "System.out.print(s);", 10000},
	{"concat", "", bigText, "t = s + turns;", 2000},
	{"equals", "", bigText, "s.equals(t);", 100},
	{"compare", "", bigText, "s.compareTo(t);", 10000},
	{"compare folded", "", bigText, "s.compareToIgnoreCase(t);", 50000},
	{"search", "", bigText + `String wanted = wide.substring(0, 50) + "x";`, "wide.indexOf(wanted);", 500000},
	{"upper case", "", bigText, "s.toUpperCase();", 50000},
	{"replace", "", bigText, `s.replace("a", "xy");`, 100000},
	{"intern", "", bigText, "s.intern();", 10000},
	{"encode", "", bigText, `wide.getBytes("UTF-16");`, 500000},
	{"reverse", "", bigText, "b.reverse();", 2000},
	{"insert", "", bigText, "b.insert(0, 'x').deleteCharAt(0);", 300},
	{"format", "", "", `String.format("%10000.3f", 1.5);`, 2000},
	{"regex", "", "", `"aaaaaaaaaaaaaa".matches("(a+)+\\1b");`, 50000},
	{"regex compiling", "", "", `java.util.regex.Pattern.compile("[a-z]+\\d\\s" + turns);`, 500},
	{"sort", "", "int[] a = new int[20000], c = new Random(1).ints(20000).toArray();", "System.arraycopy(c, 0, a, 0, 20000); Arrays.sort(a);", 50000},
	{"hash", "", "long[] a = new long[100000]; Arrays.fill(a, 1);", "Arrays.hashCode(a);", 30000},
	{"direct buffer", "", "java.nio.ByteBuffer d = java.nio.ByteBuffer.allocateDirect(100000); byte[] a = new byte[100000];", "d.clear(); d.get(a);", 30000},
	{"multiply", "", bigNumber, "n.multiply(m);", 2000},
	{"divide", "", bigNumber + "m = m.multiply(n);", "m.divide(n);", 3000},
	{"gcd", "", bigNumber + "n = BigInteger.valueOf(3).pow(12000);", "n.gcd(m);", 20000},
	{"digits", "", bigNumber, "n.toString();", 5000},
	{"modPow", "", bigNumber + "n = n.shiftRight(19000);", "m.modPow(n, n);", 20000},
	{"decimal", "", "", "BigDecimal.ONE.divide(BigDecimal.valueOf(7), new MathContext(50000));", 10000},
}

func withMath(body string) string { return "import java.math.*; " + runtest.Main(endlessMembers, body) }

func TestBudgetPaysForEachKindOfWork(t *testing.T) {
	for i, c := range endless {
		if testing.Short() && i%8 != 0 {
			continue
		}
		// The loop would end at a count of turns whose work is past the budget, set-up and all.
		const setUp = 2_000_000
		turns := 2*setUp/c.least + 2
		source := withMath(c.before + "System.err.print('>'); for (int turns = 0; turns < " + strconv.FormatInt(turns, 10) + "; turns++) {" + c.turn + "}")
		got, result := runtest.Java(t, jdk.V17, c.options, source, func(o *run.Options) { o.Budget, o.Stdout = 2*setUp, io.Discard })
		if got != ">" || !errors.Is(result.Err, run.ErrBudget) {
			t.Errorf("%s: %d turns printed %q and ended with %v", c.name, turns, got, result.Err)
		}
	}
}

// Each of these is one call of a native that would take from many seconds to for ever.
func TestOneLongNativeCanBeStopped(t *testing.T) {
	const huge = "BigInteger.ONE.shiftLeft(40_000_000).subtract(BigInteger.TEN)"
	for i, call := range []string{
		`"a".repeat(60).matches("((a+)+)+\\1b")`,
		`"\u4e2d".repeat(1000000).indexOf("\u4e2d".repeat(500000) + "x")`,
		"BigInteger.valueOf(3).pow(500000000)",
		huge + ".toString()",
		huge + ".sqrt()",
		huge + ".shiftLeft(40_000_000).divide(" + huge + ")",
		"BigInteger.TEN.modPow(" + huge + ", " + huge + ")",
		"BigInteger.ONE.shiftLeft(216091).subtract(BigInteger.ONE).isProbablePrime(9)",
		`new BigDecimal("1e90000000").add(BigDecimal.ONE)`,
	} {
		if testing.Short() && i > 1 {
			break
		}
		source := withMath("Object result = " + call + ";")
		if _, result := runtest.Java(t, jdk.V17, "", source, func(o *run.Options) { o.Budget = 20_000_000 }); !errors.Is(result.Err, run.ErrBudget) {
			t.Errorf("%s with a budget ended with %v", call, result.Err)
		}
		// Nothing but Progress cancels, as in a browser, where no other goroutine runs meanwhile.
		config, err := jdk.Configure(jdk.V17, nil)
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		polls, last := 0, time.Duration(0) // at one virtual time, and so within the native
		result := run.Run(ctx, run.Options{Name: "Main.java", Source: source, Config: config, Progress: func(now time.Duration) {
			if now != last && ctx.Err() == nil {
				polls, last = 0, now
			}
			polls++
			if polls == 6 {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(result.Err, context.Canceled) || polls > 7 {
			t.Errorf("%s ended with %v after %d polls", call, result.Err, polls)
		}
	}
}

// BenchmarkEndless gives the host's time for a step of the budget, which should be about the same for every loop.
func BenchmarkEndless(b *testing.B) {
	const budget = 30_000_000
	measure := func(name, options, body string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, result := runtest.Java(b, jdk.V17, options, withMath(body), func(o *run.Options) { o.Budget, o.Stdout = budget, io.Discard })
				if !errors.Is(result.Err, run.ErrBudget) {
					b.Fatal(result.Err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/budget, "ns/step")
		})
	}
	measure("plain", "", "for (int i = 0, x = 0; ; i++) x += i;")
	for _, c := range endless {
		measure(c.name, c.options, c.before+"for (int turns = 0; ; turns++) {"+c.turn+"}")
	}
}

func TestLargeArraysAreSortedInPieces(t *testing.T) {
	if testing.Short() {
		t.Skip("sorts 600,000 numbers")
	}
	source := runtest.Main("", `double[] a = new double[600000]; double[] odd = {Double.NaN, -0.0, 0.0, 5}; long sum = 0;
		for (int i = 0, x = 1; i < a.length; i++) { x = x * 1103515245 + 12345; a[i] = i % 3 == 0 ? odd[x >>> 30] : x; sum += Double.doubleToLongBits(a[i]); }
		Arrays.sort(a);
		for (int i = 0; i < a.length; i++) { sum -= Double.doubleToLongBits(a[i]); if (i > 0 && Double.compare(a[i - 1], a[i]) > 0) throw new Error(); }
		System.out.print(sum);`)
	if got, result := runtest.Java(t, jdk.V17, "", source); got != "0" {
		t.Errorf("got %q (%v)", got, result.Err)
	}
}
