import java.util.Stack; // ERROR Stack is already defined in this compilation unit

class Stack { }
