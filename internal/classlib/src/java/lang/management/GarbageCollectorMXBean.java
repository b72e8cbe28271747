package java.lang.management;

import heaptest.BeanName;
import heaptest.Beans;
import java.util.ArrayList;
import java.util.List;
import javax.management.ObjectName;

public class GarbageCollectorMXBean extends MemoryManagerMXBean {
    protected final int index;

    protected GarbageCollectorMXBean(int index, String name) {
        super(name);
        this.index = index;
    }

    public long getCollectionCount() { return Beans.collectorFigures(index)[0]; }
    public long getCollectionTime() { return Beans.collectorFigures(index)[1]; }

    public String[] getMemoryPoolNames() {
        List<String> names = new ArrayList<String>();
        String[] all = Beans.poolNames();
        for (String kind : new String[] {"Eden", "Survivor", "Young", "Old", "Tenured", "Perm", "ZHeap", "Shenandoah", "Epsilon"}) {
            for (int pool = 0; pool < all.length; pool++) if (all[pool].contains(kind) && Beans.manages(index, pool) && !names.contains(all[pool])) names.add(all[pool]);
        }
        return names.toArray(new String[0]);
    }

    public ObjectName getObjectName() { return new BeanName("java.lang", "type=GarbageCollector,name=" + getName()); }
}
