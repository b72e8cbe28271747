Map<String, List<String>> needs = new LinkedHashMap<>();

void visit(String task, SequencedSet<String> path, SequencedSet<String> order) {
    if (order.contains(task)) return;
    if (!path.add(task)) throw new IllegalStateException("cycle: " + String.join(" > ", path) + " > " + task);
    needs.getOrDefault(task, List.of()).forEach(need -> visit(need, path, order));
    order.add(path.removeLast());
}

List<String> plan(String goal) {
    var order = new LinkedHashSet<String>();
    visit(goal, new LinkedHashSet<>(), order);
    return List.copyOf(order);
}

void main() {
    """
    deploy: test package
    package: compile assets
    test: compile
    compile: fetch
    """.lines().map(line -> line.split(":\\s*")).forEach(p -> needs.put(p[0], new ArrayList<>(Arrays.asList(p[1].split(" ")))));
    var plan = plan("deploy");
    for (var steps = plan.listIterator(); steps.hasNext(); ) IO.println(steps.nextIndex() + 1 + ". " + steps.next());
    IO.println("undo: " + plan.reversed());
    needs.get("compile").add("package");
    plan("deploy");
}
