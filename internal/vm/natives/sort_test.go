package natives_test

import (
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

// Arrays of every size at which the method changes must end in the order of their boxes, which Java code sorts.
func TestPrimitivesSortAsTheirBoxesDo(t *testing.T) {
	members := `static final Random random = new Random(1);
		static final double[] odd = {0.0, -0.0, Double.NaN, Double.longBitsToDouble(-1), 1 / 0.0, -1 / 0.0, Double.MIN_VALUE, -1e300, 1e300};
		interface Element { Comparable<?> at(int i); }
		static void check(int n, Element element, Runnable sort) {
			Object[] boxes = new Object[n];
			for (int i = 0; i < n; i++) boxes[i] = element.at(i);
			Arrays.sort(boxes);
			sort.run();
			int right = 0;
			for (int i = 0; i < n; i++) right += boxes[i].equals(element.at(i)) ? 1 : 0;
			System.out.print(right == n ? "" : n + " of " + boxes[0].getClass() + " differ\n");
		}`
	body := `for (int n : new int[] {1, 40, 100, 200, 400, 3000, 270000}) {
			byte[] b = new byte[n]; char[] c = new char[n]; int[] w = new int[n]; long[] l = new long[n]; float[] f = new float[n]; double[] d = new double[n];
			int narrowing = random.nextInt(3) * 25;
			for (int i = 0; i < n; i++) {
				l[i] = random.nextLong() >> narrowing;
				b[i] = (byte) l[i]; c[i] = (char) l[i]; w[i] = (int) l[i];
				d[i] = i % 7 == 0 ? odd[random.nextInt(odd.length)] : l[i] / 3.0;
				f[i] = (float) d[i];
			}
			check(n, i -> w[i], () -> Arrays.sort(w));
			if (n > 3000) break;
			check(n, i -> b[i], () -> Arrays.sort(b));
			check(n, i -> c[i], () -> Arrays.sort(c));
			check(n, i -> l[i], () -> Arrays.sort(l));
			check(n, i -> f[i], () -> Arrays.sort(f));
			check(n, i -> d[i], () -> Arrays.sort(d));
		}
		System.out.print("checked");`
	if output, result := runtest.Java(t, jdk.V17, "-Xmx256m", runtest.Main(members, body)); output != "checked" {
		t.Errorf("%s\n%v", output, result.Err)
	}
}
