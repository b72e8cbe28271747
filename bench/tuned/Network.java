//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.Random;

/** Teaches a small neural network whether a point lies in a circle. */
public class Network {
    static final int HIDDEN = 24;
    static final double RATE = 0.3;

    final double[][] first = new double[HIDDEN][3];
    final double[] second = new double[HIDDEN];

    static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    double learn(double[] input, double wanted) {
        double[] hidden = new double[HIDDEN];
        for (int h = 0; h < HIDDEN; h++) {
            hidden[h] = sigmoid(dot(first[h], input));
        }
        double output = sigmoid(dot(second, hidden));
        double error = (wanted - output) * output * (1 - output);
        for (int h = 0; h < HIDDEN; h++) {
            double share = error * second[h] * hidden[h] * (1 - hidden[h]);
            second[h] += RATE * error * hidden[h];
            for (int i = 0; i < input.length; i++) {
                first[h][i] += RATE * share * input[i];
            }
        }
        return output;
    }

    public static void main(String[] args) {
        Random random = new Random(1);
        Network network = new Network();
        for (int h = 0; h < HIDDEN; h++) {
            network.second[h] = random.nextDouble() - 0.5;
            for (int i = 0; i < 3; i++) {
                network.first[h][i] = random.nextDouble() - 0.5;
            }
        }
        int right = 0, samples = 300000;
        for (int n = 0; n < samples; n++) {
            double x = 4 * random.nextDouble() - 2, y = 4 * random.nextDouble() - 2;
            boolean inside = x * x + y * y < 2;
            if (network.learn(new double[] {x, y, 1}, inside ? 1 : 0) > 0.5 == inside) {
                right++;
            }
        }
        System.out.println("right: " + 100 * right / samples + "%");
    }
}
