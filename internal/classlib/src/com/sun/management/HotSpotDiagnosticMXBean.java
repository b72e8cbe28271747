package com.sun.management;

import heaptest.BeanName;
import heaptest.Beans;
import javax.management.ObjectName;

public class HotSpotDiagnosticMXBean implements java.lang.management.PlatformManagedObject {
    protected HotSpotDiagnosticMXBean() {}

    public ObjectName getObjectName() { return new BeanName("com.sun.management", "type=HotSpotDiagnostic"); }

    public VMOption getVMOption(String name) {
        String value = Beans.flag(name);
        if (value == null) throw heaptest.VM.notSimulated("the value of the flag " + name);
        return new VMOption(name, value);
    }
}
