package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func benchmarkCommand(b *testing.B, name, source string, args ...string) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			env := Env{Stdin: strings.NewReader(source), Stdout: Stream{Writer: io.Discard}, Stderr: Stream{Writer: os.Stderr}}
			if exit := Main(b.Context(), env, append(args, "--quiet")); exit != 0 {
				b.Fatalf("exit code %d", exit)
			}
		}
	})
}

func BenchmarkCollectors(b *testing.B) {
	for _, jvm := range []string{
		"1.2.2", "1.3", "1.3 -Xincgc", "8 -XX:+UseSerialGC", "8 -XX:+UseParNewGC", "8 -XX:+UseParallelGC", "8 -XX:+UseConcMarkSweepGC", "17 -XX:+UseG1GC",
		"17 -XX:+UseZGC", "25 -XX:+UseZGC", "25 -XX:+UseShenandoahGC", "25 -XX:+UseShenandoahGC -XX:ShenandoahGCMode=generational",
	} {
		for _, program := range []string{"Trees", "Cache"} {
			benchmarkCommand(b, jvm+"/"+program, "", strings.Fields("../../bench/heavy/"+program+".java --jdk "+jvm)...)
		}
	}
}

const churn = `class Churn { static Object kept; public static void main(String[] args) { while (true) kept = new byte[200000]; } }`

func BenchmarkLogs(b *testing.B) {
	for _, log := range []string{
		"8", "1.2.2 -verbosegc", "1.3 -verbosegc", "8 -verbose:gc", "8 -XX:+PrintGCDetails", "8 -XX:+PrintHeapAtGC", "8 --jstat 1ms",
		"8 -XX:+UseG1GC -XX:+PrintGCDetails", "17 -Xlog:gc", "17 -Xlog:gc*",
	} {
		for _, collections := range []int{10_000, 100_000} {
			benchmarkCommand(b, fmt.Sprint(log, "/", collections), churn, strings.Fields(fmt.Sprint("- -Xmx8m --max-gcs ", collections, " --jdk ", log))...)
		}
	}
}

func BenchmarkCompare(b *testing.B) {
	for _, rows := range []int{3, 30} {
		args := []string{"compare", "leak"}
		for row := range rows {
			args = append(args, fmt.Sprintf("--with=-XX:SurvivorRatio=%d", 1+row))
		}
		benchmarkCommand(b, fmt.Sprint(rows), "", args...)
	}
}

func BenchmarkCheck(b *testing.B) {
	transcript, err := os.ReadFile("../../testdata/scenarios/cycle.golden")
	if err != nil {
		b.Fatal(err)
	}
	for _, files := range []int{500, 5000} {
		dir := b.TempDir()
		for i := range files {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".golden")), transcript, 0o600); err != nil {
				b.Fatal(err)
			}
		}
		benchmarkCommand(b, fmt.Sprint(files), "", "check", dir)
	}
}

func BenchmarkSizing(b *testing.B) {
	benchmarkCommand(b, "fit", "", "fit", "leak")
	for _, measure := range []string{"gcs", "peak-live", "footprint"} {
		benchmarkCommand(b, measure, "", "../../docs/labs/leak/handout", "8000", "--expect", measure+">=0")
	}
}

func BenchmarkGrading(b *testing.B) {
	for _, submission := range []string{"handout", "solved"} {
		dir := b.TempDir()
		for i := range 10 {
			if err := os.CopyFS(filepath.Join(dir, fmt.Sprint(i)), os.DirFS("../../docs/labs/leak/"+submission)); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(submission, func(b *testing.B) {
			for b.Loop() {
				var out strings.Builder
				Main(b.Context(), Env{Stdout: Stream{Writer: &out}, Stderr: Stream{Writer: os.Stderr}}, []string{"check", "--each", dir, "../../docs/labs/leak.golden"})
				if !strings.Contains(out.String(), "10 submissions") {
					b.Fatal(&out)
				}
			}
		})
	}
}
