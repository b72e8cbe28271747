import java.util.*;

/** Loads records, sorts them and reports on them. Arguments: students, reports. */
public class Students {
    static class Student {
        final String name;
        final int[] marks = new int[20];

        Student(int id) {
            name = new StringBuilder("student").append(id).toString();
            marks[0] = id * 37 % 101;
        }
    }

    static char[] line;

    public static void main(String[] args) {
        List<Student> all = new ArrayList<>();
        for (int i = Integer.parseInt(args[0]); i > 0; i--) all.add(new Student(i));
        Collections.sort(all, new Comparator<Student>() {
            @Override
            public int compare(Student a, Student b) { return a.marks[0] - b.marks[0]; }
        });
        for (int r = Integer.parseInt(args[1]); r > 0; r--) {
            for (Student s : all) line = new char[100 + s.name.length()];
        }
        System.out.println("students " + all.size());
    }
}
