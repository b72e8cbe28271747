import java.util.*;

/** Trains in epochs, and keeps a checkpoint of the weights after each. */
public class Checkpoints {
    static class Checkpoint {
        final double[] weights;
        final String label;

        Checkpoint(double[] weights, int epoch) {
            this.weights = weights.clone();
            label = "epoch-" + epoch;
        }
    }

    public static void main(String[] args) {
        double[] weights = new double[90_000];
        LinkedList<Checkpoint> saved = new LinkedList<>();
        for (int epoch = 0; epoch < 25; epoch++) {
            for (int batch = 0; batch < 200; batch++) {
                double[] gradient = new double[1500];
                System.arraycopy(gradient, 0, weights, batch * 100, gradient.length);
            }
            saved.add(new Checkpoint(weights, epoch));
            if (saved.size() > 8) saved.removeFirst();
        }
        System.out.println("oldest " + saved.getFirst().label);
    }
}
