package run_test

import (
	"errors"
	"testing"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/run"
)

func TestOnlyUnbrokenFullCollectionsAreThrashing(t *testing.T) {
	for _, c := range []struct {
		name           string
		pause, between time.Duration
		kind           event.Kind
		request        *event.Request
		want           int // the collection that ends the run
	}{
		{"five minutes of short ones", time.Second, time.Microsecond, event.Full, &event.Request{}, 300},
		{"a hundred long ones", time.Minute, time.Microsecond, event.Full, &event.Request{}, 100},
		{"the program gets on", time.Second, 5 * time.Millisecond, event.Full, &event.Request{}, 0},
		{"the program asks for them", time.Second, 0, event.Full, nil, 0},
		{"young ones", time.Second, 0, event.Young, &event.Request{}, 0},
	} {
		var thrashing run.Thrashing
		e, got := event.Collection{Duration: c.pause}, 0
		e.Kind, e.Request = c.kind, c.request
		for i := 1; i <= 2000 && got == 0; i++ {
			if errors.Is(thrashing.Watch(&e), run.ErrThrashing) {
				got = i
			}
			e.Time += c.pause + c.between
		}
		if got != c.want {
			t.Errorf("%s: ended at collection %d, want %d", c.name, got, c.want)
		}
	}
}
