record Student(String name, List<Integer> marks) {
    double average() { return marks.stream().mapToInt(Integer::intValue).average().orElse(0); }
}

char grade(double average) {
    return switch ((int) average / 10) {
        case 10, 9 -> 'A';
        case 8 -> 'B';
        case 7 -> 'C';
        default -> 'F';
    };
}

void main() {
    var students = List.of(new Student("Noor", List.of(91, 88, 97)), new Student("Otto", List.of(72, 65, 80)), new Student("Pia", List.of()));
    var name = IO.readln("Whose marks? ");
    IO.println(name == null ? "(everyone)" : name);
    for (var student : students) IO.println("%-6s %6.2f %c".formatted(student.name(), student.average(), grade(student.average())));
    IO.print("Best: ");
    IO.println(Collections.max(students, Comparator.comparingDouble(Student::average)));
    IO.println(Collections.min(students.getLast().marks()));
}
