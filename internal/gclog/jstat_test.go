package gclog

import (
	"strings"
	"testing"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// The rows are from the JDKs' own jstat, but for their times and counts.
func TestJstatRows(t *testing.T) {
	space := func(role event.Role, address uint64, capacityK, usedK float64) event.Space {
		return event.Space{Role: role, Address: address, Capacity: int64(capacityK * 1024), Used: int64(usedK * 1024)}
	}
	for _, c := range []struct {
		version          *jdk.Profile
		collector        string
		spaces, metadata []event.Space
		pauses           []event.Kind
		want             string
	}{
		{
			jdk.V7, "Parallel",
			[]event.Space{space(event.Eden, 0, 4096, 123.6), space(event.From, 2, 1024, 1008), space(event.To, 1, 3072, 0), space(event.Old, 0, 20480, 9335.6)},
			[]event.Space{space(event.Permanent, 0, 21504, 2507.4)},
			[]event.Kind{event.Young, event.Young, event.Young, event.Young, event.Young, event.Young},
			"            0.8 1024.0 3072.0 1008.0  0.0    4096.0   123.6    20480.0     9335.6   21504.0 2507.4      6    0.006   0      0.000    0.006",
		},
		{
			jdk.V8, "Serial",
			[]event.Space{space(event.Eden, 0, 8388608, 167772.2), space(event.From, 1, 1048576, 0), space(event.To, 2, 1048576, 0), space(event.Old, 0, 20971520, 318.7)},
			[]event.Space{space(event.Metaspace, 0, 4864, 2722.4), space(event.ClassSpace, 0, 512, 281.2)},
			[]event.Kind{event.Full},
			"            0.8 1048576.0 1048576.0  0.0    0.0   8388608.0 167772.2 20971520.0   318.7    4864.0 2722.4 512.0  281.2       0    0.000   1      0.001    0.001",
		},
		{
			jdk.V11, "Serial",
			[]event.Space{space(event.Eden, 0, 8704, 870.65), space(event.From, 1, 1088, 0), space(event.To, 2, 1088, 0), space(event.Old, 0, 21888, 0)},
			nil, nil,
			"            0.8 1088.0 1088.0  0.0    0.0    8704.0   870.6    21888.0      0.0      0.0    0.0    0.0    0.0        0    0.000   0      0.000   -          -    0.000",
		},
		{
			jdk.V11, "ConcMarkSweep",
			[]event.Space{space(event.Eden, 0, 8704, 1044.9), space(event.From, 1, 1088, 0), space(event.To, 2, 1088, 0), space(event.Old, 0, 21888, 0)},
			nil, []event.Kind{event.InitialMark, event.Remark},
			"            0.8 1088.0 1088.0  0.0    0.0    8704.0   1044.9   21888.0      0.0      0.0    0.0    0.0    0.0        0    0.000   0      0.000   2      0.002    0.002",
		},
		{
			jdk.V17, "G1",
			[]event.Space{space(event.Eden, 0, 6144, 0), space(event.Old, 0, 4096, 1100.9)},
			[]event.Space{space(event.Metaspace, 0, 320, 73.5), space(event.ClassSpace, 0, 128, 3.3)},
			[]event.Kind{event.Young, event.Mixed, event.Remark, event.Cleanup, event.Full},
			"            0.8         0.0         0.0         0.0         0.0       6144.0          0.0       4096.0       1100.9      320.0       73.5     128.0       3.3      2     0.002     1     0.001     2     0.002     0.005",
		},
	} {
		config, err := jdk.Configure(c.version, []string{"-XX:+Use" + c.collector + "GC"})
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		table, _ := NewJstat(config, &out)
		for _, kind := range c.pauses {
			_ = table.Write(&event.Collection{CollectionStart: event.CollectionStart{Kind: kind}, Duration: time.Millisecond})
		}
		_ = table.Write(&event.Sample{At: event.At{Time: 800 * time.Millisecond}, Usage: event.Usage{Spaces: c.spaces}, Metadata: c.metadata})
		header, row, _ := strings.Cut(strings.TrimSuffix(out.String(), "\n"), "\n")
		if row != c.want || len(strings.Fields(header)) != len(strings.Fields(row)) {
			t.Errorf("JDK %s:\n%s\n%s\nwant\n%s", c.version, header, row, c.want)
		}
	}
}

// The real jstat shows all of Shenandoah's heap as old, and counts each part of a cycle as a full collection.
func TestJstatOfShenandoah(t *testing.T) {
	config, err := jdk.Configure(jdk.V25, []string{"-XX:+UseShenandoahGC", "-XX:ShenandoahGCMode=generational"})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	table, _ := NewJstat(config, &out)
	for _, e := range []event.Event{
		&event.Collection{}, &event.StageEnd{Stage: event.Mark}, &event.StageEnd{Stage: event.Unload}, &event.CycleEnd{},
		&event.Sample{Usage: event.Usage{Used: jdk.M, Total: 2 * jdk.M, Max: 8 * jdk.M}},
	} {
		_ = table.Write(e)
	}
	_, row, _ := strings.Cut(out.String(), "\n")
	if got, want := strings.Join(strings.Fields(row), " "), "0.0 - - - - - - 8192.0 1024.0 0.0 0.0 0.0 0.0 0 0.000 3 0.000 - - 0.000"; got != want {
		t.Errorf("%s\nwant\n%s", got, want)
	}
}
