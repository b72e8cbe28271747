package java.util;

/** Looks for one list in another. A list that is not quick to index is read into an array first. */
final class SubListSearch {
    private SubListSearch() {}

    private static List<?> indexed(List<?> list) { return list instanceof RandomAccess || list.size() < 35 ? list : Arrays.asList(list.toArray()); }

    static int find(List<?> whole, List<?> wanted, boolean backwards) {
        int length = wanted.size(), last = whole.size() - length;
        if (last < 0) return -1;
        List<?> list = indexed(whole), part = indexed(wanted);
        for (int tried = 0; tried <= last; tried++) {
            int at = backwards ? last - tried : tried, same = 0;
            while (same < length && Objects.equals(part.get(same), list.get(at + same))) same++;
            if (same == length) return at;
        }
        return -1;
    }
}
