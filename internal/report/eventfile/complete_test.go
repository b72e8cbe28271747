package eventfile

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/report/figures"
	"heaptest/internal/report/reporttest"
)

// samples has every event, with every detail. A CollectionStart is part of its Collection.
func samples() []event.Event {
	events := []event.Event{
		&event.Started{}, &event.Sample{}, &event.Exiting{}, &event.CutShort{}, &event.Stopped{}, &event.Placed{}, &event.Resized{},
		&event.CycleStart{}, &event.StageStart{}, &event.StageEnd{}, &event.CycleEnd{},
		&event.PassStart{}, &event.PassEnd{}, &event.Relocation{}, &event.Stall{}, &event.Declined{}, &event.Milestone{}, &event.Deduplicated{},
		&event.Exhausted{}, &event.OutOfMemory{}, &event.StackOverflow{}, &event.ThreadRefused{},
		&event.Compiled{}, &event.Deoptimised{},
		&event.ClassLoaded{}, &event.ClassUnloaded{}, &event.LineReached{}, &event.MainReturning{}, &event.Printed{},
		&event.Exit{Detail: new(event.YoungCommitted(0))}, &event.Exit{Detail: &event.RegionMap{}},
		&event.Collection{Detail: &event.ClassicCollection{}}, &event.Collection{Detail: &event.TrainCollection{}},
		&event.Collection{Detail: &event.ParallelDetail{}}, &event.Collection{Detail: &event.RegionPause{}},
	}
	for _, e := range events {
		distinct := 0
		leaves(reflect.ValueOf(e), "", func(_ string, leaf reflect.Value) {
			distinct++
			set(leaf, distinct)
		})
	}
	return events
}

// leaves visits each number, flag and text in a value. It makes what is missing on the way.
func leaves(v reflect.Value, path string, visit func(path string, leaf reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		leaves(v.Elem(), path, visit)
	case reflect.Struct:
		for i := range v.NumField() {
			leaves(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() == 0 {
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		}
		for i := range v.Len() {
			leaves(v.Index(i), fmt.Sprintf("%s[%d]", path, i), visit)
		}
	default:
		visit(path, v)
	}
}

// set gives a leaf a value that differs for n and n+1, and is not zero for an n above 0.
func set(leaf reflect.Value, n int) {
	switch small := 1 + n%5; { // to stay within the enumerations
	case leaf.CanInt():
		leaf.SetInt(int64(small))
	case leaf.CanUint():
		leaf.SetUint(uint64(small))
	case leaf.CanFloat():
		leaf.SetFloat(float64(small))
	case leaf.Kind() == reflect.Bool:
		leaf.SetBool(!leaf.Bool())
	default:
		leaf.SetString(fmt.Sprint("[", n)) // as the name of an array's class starts
	}
}

// written is the record of an event.
func written(t *testing.T, file *bytes.Buffer, w *Writer, e event.Event) string {
	t.Helper()
	file.Reset()
	if exit, ok := e.(*event.Exit); ok {
		if committed, ok := exit.Detail.(*event.YoungCommitted); ok { // a pointer only so that it can be set
			e = &event.Exit{At: exit.At, Usage: exit.Usage, Metadata: exit.Metadata, Detail: *committed}
		}
	}
	if err := w.Write(e); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func newTestWriter(t *testing.T) (*bytes.Buffer, *Writer) {
	t.Helper()
	config, err := jdk.Configure(jdk.V8, nil)
	if err != nil {
		t.Fatal(err)
	}
	file := &bytes.Buffer{}
	w, err := NewWriter(file, "Main.java", "1.2.3", config)
	if err != nil {
		t.Fatal(err)
	}
	return file, w
}

func TestEveryFieldReachesTheFile(t *testing.T) {
	file, w := newTestWriter(t)
	for _, e := range samples() {
		before, n := written(t, file, w, e), 0
		leaves(reflect.ValueOf(e), fmt.Sprintf("%T", e), func(path string, leaf reflect.Value) {
			n++
			was := reflect.ValueOf(leaf.Interface())
			set(leaf, n+1)
			if written(t, file, w, e) == before {
				t.Errorf("%s is dropped", path)
			}
			leaf.Set(was)
		})
	}
}

func TestEveryEventAndDetailHasASample(t *testing.T) {
	sampled := map[string]bool{"CollectionStart": true, "RelocationStart": true, "Growing": true, "Decision": true, "Reckoning": true, "StringTable": true, "BuffersRetired": true} // which only gauges and logs hear of
	for _, e := range samples() {
		value := reflect.ValueOf(e).Elem()
		sampled[value.Type().Name()] = true
		if detail := value.FieldByName("Detail"); detail.IsValid() {
			sampled[detail.Elem().Elem().Type().Name()] = true
		}
	}
	declared := declaredEvents(t)
	for _, name := range declared {
		if !sampled[name] {
			t.Errorf("event.%s needs a record, and a place among the samples", name)
		}
	}
	if !slices.Contains(declared, "Started") || !slices.Contains(declared, "RegionPause") {
		t.Errorf("found only %v", declared)
	}
}

// declaredEvents names the types of package event that embed At, or are details.
func declaredEvents(t *testing.T) (names []string) {
	t.Helper()
	paths, _ := filepath.Glob("../../event/*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.TypeSpec:
				isAt := func(f *ast.Field) bool { return f.Names == nil && types.ExprString(f.Type) == "At" }
				if s, ok := node.Type.(*ast.StructType); ok && slices.ContainsFunc(s.Fields.List, isAt) {
					names = append(names, node.Name.Name)
				}
			case *ast.FuncDecl:
				if node.Name.Name == "collectionDetail" || node.Name.Name == "heapDetail" {
					names = append(names, strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"))
				}
			}
		}
	}
	return names
}

// The manual is the schema's contract: each record and field that is written is in it, and the other way round.
func TestEventsAreAsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/events.md")
	if err != nil {
		t.Fatal(err)
	}
	documented := map[string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| (`[^|]*)\\|").FindAllSubmatch(manual, -1) {
		for _, name := range regexp.MustCompile("`([^`]+)`").FindAllSubmatch(row[1], -1) {
			documented[string(name[1])] = true
		}
	}
	file, w := newTestWriter(t)
	if err := w.End(figures.Ending{Outcome: figures.Exited}); err != nil {
		t.Fatal(err)
	}
	records := file.String()
	for _, e := range append(samples(), &event.Started{Usage: event.Usage{Spaces: []event.Space{{Role: event.To}}}}) {
		records += written(t, file, w, e)
	}
	used := map[string]bool{}
	for record := range strings.Lines(records) {
		used[reporttest.Unmarshal[stamp](t, []byte(record)).Type] = true
	}
	for _, key := range regexp.MustCompile(`[{,]"(\w+)":`).FindAllStringSubmatch(records, -1) {
		used[key[1]] = true
	}
	for name := range used {
		if !documented[name] {
			t.Errorf("%s is written, but not documented", name)
		}
	}
	for name := range documented {
		if !used[name] {
			t.Errorf("%s is documented, but was never written", name)
		}
	}
	for name := event.CopyLive; name <= event.ChooseRegions; name++ {
		if !bytes.Contains(manual, []byte(name.String())) {
			t.Errorf("the phase %s is not documented", name)
		}
	}
}
