import java.util.*;
import java.util.stream.Collectors;

/** Counts each district's ballots with a stream, and sets the doubtful ones aside for a recount. */
public class Ballots {
    static class Ballot {
        final int choice, clarity;
        final byte[] image = new byte[400];

        Ballot(Random random) {
            choice = random.nextInt(7);
            clarity = random.nextInt(100);
        }
    }

    public static void main(String[] args) {
        Random random = new Random(52);
        List<Ballot> doubtful = new ArrayList<>();
        long first = 0;
        for (int district = 0; district < 90; district++) {
            List<Ballot> box = new ArrayList<>();
            for (int i = 2000 + random.nextInt(2000); i > 0; i--) box.add(new Ballot(random));
            first += box.stream().filter(ballot -> ballot.choice == 0).count();
            doubtful.addAll(box.stream().filter(ballot -> ballot.clarity < 8).collect(Collectors.toList()));
        }
        System.out.println("first choice " + first + ", to recount " + doubtful.size());
    }
}
