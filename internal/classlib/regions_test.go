package classlib_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestRegionsOnRealJDKs compares the data on locales and time zones with what the JDKs say. With -record it rewrites them.
func TestRegionsOnRealJDKs(t *testing.T) {
	for _, file := range []string{"8/locales.txt", "11/locales.txt", "17/locales.txt", "21/locales.txt", "25/locales.txt", "25/zones.txt"} {
		t.Run(file, func(t *testing.T) {
			variable := "JDK" + filepath.Dir(file) + "_HOME"
			home, classes := os.Getenv(variable), t.TempDir()
			if home == "" || testing.Short() {
				t.Skip("needs " + variable + ", and no -short")
			}
			if output, err := exec.Command(filepath.Join(home, "bin", "javac"), "-d", classes, "testdata/Regions.java").CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			java := exec.Command(filepath.Join(home, "bin", "java"), "-Xmx128m", "-cp", classes, "Regions")
			if filepath.Base(file) == "zones.txt" {
				java.Args = append(java.Args, "zones")
			}
			path := filepath.Join("../jdk/data", file)
			got, err := java.Output()
			if err == nil && *record {
				err = os.WriteFile(path, got, 0o644)
			}
			if want, _ := os.ReadFile(path); err != nil || string(got) != string(want) {
				t.Errorf("the JDK says otherwise than %s: %v", path, err)
			}
		})
	}
}
