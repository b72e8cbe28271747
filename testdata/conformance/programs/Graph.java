import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Builds random graphs, one after another. Arguments: graphs, nodes. */
public class Graph {
    final List<Graph> edges = new ArrayList<>();

    static Graph[] build(int size, Random random) {
        Graph[] nodes = new Graph[size];
        for (int i = 0; i < size; i++) {
            nodes[i] = new Graph();
            for (int edge = 0; edge < 4; edge++) {
                nodes[i].edges.add(nodes[random.nextInt(i + 1)]);
            }
        }
        return nodes;
    }

    public static void main(String[] args) {
        Random random = new Random(8);
        Graph[] latest = null;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            latest = build(Integer.parseInt(args[1]), random);
        }
        System.out.println("nodes " + latest.length);
    }
}
