package commands

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/process"
	"escapebot/internal/program"
	"escapebot/internal/stress"
	"escapebot/internal/text"
)

const (
	// jobTime bounds one job, compiling included, so that its verdict has arrived within 30 seconds.
	jobTime     = 28 * time.Second
	compileTime = 20 * time.Second
	// maxJobs keeps the longest wait to about five minutes, of the 15 that a reply may take.
	maxJobs = 12
)

// judgeQueue runs people's code. Jobs go one at a time, since each uses every core, and is timed.
type judgeQueue struct {
	machine process.Machine // nil if there is no safe one
	servers []chat.ID       // where code may be run
	turn    *semaphore.Weighted

	mu    sync.Mutex
	users []chat.ID // whose jobs are running or waiting
}

func newJudgeQueue(machine process.Machine, servers []chat.ID) *judgeQueue {
	return &judgeQueue{machine: machine, servers: servers, turn: semaphore.NewWeighted(1)}
}

// closedAt tells why no code is run in a place, if none is.
func (q *judgeQueue) closedAt(place chat.Place) text.Text {
	switch {
	case !slices.Contains(q.servers, place.Guild):
		return text.CodeIsOff
	case q.machine == nil:
		return text.SandboxIsBroken
	default:
		return text.Text{}
	}
}

func (q *judgeQueue) join(user chat.ID) (ahead int, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case slices.Contains(q.users, user):
		return 0, text.OneJobEach
	case len(q.users) == maxJobs:
		return 0, text.QueueIsFull
	}
	q.users = append(q.users, user)
	return len(q.users) - 1, nil
}

func (q *judgeQueue) leave(user chat.ID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.users = slices.DeleteFunc(q.users, func(u chat.ID) bool { return u == user })
}

// judge waits for its turn, and hunts for a counterexample. Code that does not compile gives a program.BuildError.
func (q *judgeQueue) judge(req *chat.Request, source program.Source, problem func() (*engine.Problem, error)) (stress.Report, error) {
	ahead, err := q.join(req.User)
	if err != nil {
		return stress.Report{}, err
	}
	defer q.leave(req.User)
	progress := func(on text.Text) { req.Progress(text.Working(on)) }
	if ahead > 0 {
		progress(text.InQueue(ahead))
	}
	if q.turn.Acquire(req.Running, 1) != nil {
		return stress.Report{}, text.StoppedMidway
	}
	defer q.turn.Release(1)
	p, err := problem()
	if err != nil {
		return stress.Report{}, err
	}
	report, err := q.hunt(req.Running, source, p, progress)
	if req.Running.Err() != nil {
		err = text.StoppedMidway
	}
	return report, err
}

func (q *judgeQueue) hunt(ctx context.Context, source program.Source, p *engine.Problem, progress func(text.Text)) (stress.Report, error) {
	deadline := time.Now().Add(jobTime)
	compiling, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	progress(text.Compiling)
	entry, err := stress.Enter(compiling, q.machine, source, p)
	if err != nil {
		return stress.Report{}, err
	}
	plan := stress.Plan{Runs: stress.Quick.Runs, Search: 9 * time.Second, Shrink: 4 * time.Second, Name: 12 * time.Second, Total: time.Until(deadline)}
	// In chat, rules always come with a sample.
	return stress.Hunt{Problem: p, Sampled: true, Entry: entry, Plan: plan, Progress: progress}.Run(ctx)
}
