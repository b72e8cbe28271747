package com.sun.management;

import heaptest.Notifier;
import javax.management.openmbean.CompositeData;

public class GarbageCollectionNotificationInfo {
    public static final String GARBAGE_COLLECTION_NOTIFICATION = "com.sun.management.gc.notification";

    private final String gcName;
    private final String gcAction;
    private final String gcCause;
    private final GcInfo gcInfo;

    public GarbageCollectionNotificationInfo(String gcName, String gcAction, String gcCause, GcInfo gcInfo) {
        this.gcName = gcName;
        this.gcAction = gcAction;
        this.gcCause = gcCause;
        this.gcInfo = gcInfo;
    }

    public static GarbageCollectionNotificationInfo from(CompositeData data) {
        if (data == null) return null;
        if (data instanceof Notifier.Wrapped wrapped && wrapped.info() instanceof GarbageCollectionNotificationInfo info) return info;
        throw new IllegalArgumentException("Unexpected composite type for GarbageCollectionNotificationInfo");
    }

    public String getGcName() { return gcName; }
    public String getGcAction() { return gcAction; }
    public String getGcCause() { return gcCause; }
    public GcInfo getGcInfo() { return gcInfo; }
}
