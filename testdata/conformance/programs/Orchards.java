/** Grows binary trees, and replaces the oldest in a row of them. */
public class Orchards {
    static class Branch {
        Branch left, right;
        final byte[] leaves = new byte[96];
    }

    static Branch grow(int depth) {
        Branch branch = new Branch();
        if (depth > 0) {
            branch.left = grow(depth - 1);
            branch.right = grow(depth - 1);
        }
        return branch;
    }

    public static void main(String[] args) {
        Branch[] row = new Branch[40];
        for (int year = 0; year < 600; year++) {
            Branch tree = grow(8 + year % 4);
            if (year % 3 == 0) row[year / 3 % row.length] = tree;
            if (year % 150 == 0) System.out.println("year " + year);
        }
    }
}
