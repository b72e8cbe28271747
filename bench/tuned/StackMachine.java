//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** A toy virtual machine, which adds up squares. */
public class StackMachine {
    static final int PUSH = 0, LOAD = 1, STORE = 2, ADD = 3, MUL = 4, MOD = 5, LESS = 6, JUMP_IF = 7, HALT = 8;

    private final long[] stack = new long[16];
    private final long[] variables = new long[4];
    private int top;

    private void push(long value) {
        stack[top++] = value;
    }

    private long pop() {
        return stack[--top];
    }

    long run(int[] code) {
        int pc = 0;
        while (true) {
            switch (code[pc++]) {
                case PUSH -> push(code[pc++]);
                case LOAD -> push(variables[code[pc++]]);
                case STORE -> variables[code[pc++]] = pop();
                case ADD -> push(pop() + pop());
                case MUL -> push(pop() * pop());
                case MOD -> {
                    long divisor = pop();
                    push(pop() % divisor);
                }
                case LESS -> push(pop() > pop() ? 1 : 0);
                case JUMP_IF -> pc = pop() != 0 ? code[pc] : pc + 1;
                case HALT -> {
                    return variables[1];
                }
                default -> throw new IllegalStateException("bad instruction at " + pc);
            }
        }
    }

    public static void main(String[] args) {
        int[] program = {
            LOAD, 0, LOAD, 0, MUL, LOAD, 1, ADD, PUSH, 1000003, MOD, STORE, 1,
            LOAD, 0, PUSH, 1, ADD, STORE, 0,
            LOAD, 0, PUSH, 4000000, LESS, JUMP_IF, 0, HALT,
        };
        System.out.println("result " + new StackMachine().run(program));
    }
}
