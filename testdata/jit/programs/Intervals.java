import java.util.*;

public class Intervals {
    static class Span {
        final int from, to;
        Span(int from, int to) { this.from = from; this.to = to; }
    }

    static List<Span> merged(List<Span> spans) {
        spans.sort((a, b) -> a.from - b.from);
        LinkedList<Span> out = new LinkedList<>();
        for (Span span : spans) {
            if (out.isEmpty() || out.getLast().to < span.from) out.add(span);
            else {
                Span last = out.removeLast();
                out.add(new Span(last.from, Math.max(last.to, span.to)));
            }
        }
        return out;
    }

    public static void main(String[] args) {
        Random random = new Random(8);
        long kept = 0;
        for (int i = 0; i < 60000; i++) {
            List<Span> spans = new ArrayList<>();
            for (int k = 0; k < 25; k++) {
                int from = random.nextInt(500);
                spans.add(new Span(from, from + random.nextInt(30)));
            }
            kept += merged(spans).size();
        }
        System.out.println(kept);
    }
}
