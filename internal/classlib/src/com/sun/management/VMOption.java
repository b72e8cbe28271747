package com.sun.management;

public class VMOption {
    private final String name, value;

    VMOption(String name, String value) {
        this.name = name;
        this.value = value;
    }

    public String getName() { return name; }
    public String getValue() { return value; }
    public String toString() { throw heaptest.VM.notSimulated("method toString() of com.sun.management.VMOption"); }
}
