package commands

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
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
	users []chat.ID // once for each job that is running or waiting
}

func newJudgeQueue(machine process.Machine, servers []chat.ID) *judgeQueue {
	return &judgeQueue{machine: machine, servers: servers, turn: semaphore.NewWeighted(1)}
}

// closedAt tells why no code is run in a place, if none is.
func (q *judgeQueue) closedAt(place chat.Place) text.Text {
	switch {
	case !slices.Contains(q.servers, place.Guild):
		return text.Say("I run code only in the servers that my operator has allowed, and not here.",
			"코드는 운영자가 허용한 서버에서만 실행하고, 여기서는 실행하지 않아요.")
	case q.machine == nil:
		return text.Say("I cannot run code safely on this machine, so I do not run it at all. My operator can find the reason in the log.",
			"지금은 코드를 안전하게 실행할 수 없어서 실행하지 않아요. 운영자는 로그에서 이유를 확인할 수 있어요.")
	default:
		return text.Text{}
	}
}

// languagesOf returns those that a machine can run.
func languagesOf(machine process.Machine) []*program.Language {
	return slices.DeleteFunc(slices.Clone(button.Languages), func(l *program.Language) bool { return l.Missing(machine) != "" })
}

func (q *judgeQueue) join(user chat.ID, jobs int) (ahead int, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case slices.Contains(q.users, user):
		return 0, text.Say("Your earlier code is still being judged. Send this again once it has its verdict.",
			"먼저 낸 코드를 아직 채점하고 있어요. 그 결과가 나온 뒤에 다시 제출해 주세요.")
	case len(q.users)+jobs > maxJobs:
		return 0, text.Say("Too many programs are waiting to be judged. Send it again in a few minutes.",
			"채점을 기다리는 코드가 너무 많아요. 몇 분 뒤에 다시 제출해 주세요.")
	}
	q.users = append(q.users, slices.Repeat([]chat.ID{user}, jobs)...)
	return len(q.users) - jobs, nil
}

func (q *judgeQueue) leave(user chat.ID) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.users = slices.DeleteFunc(q.users, func(u chat.ID) bool { return u == user })
}

// inTurn does some work once it is a request's turn. The work counts as so many jobs.
func (q *judgeQueue) inTurn(req *chat.Request, jobs int, work func(process.Machine, func(text.Text)) error) error {
	if why := q.closedAt(req.Place); !why.IsEmpty() {
		return why
	}
	ahead, err := q.join(req.User, jobs)
	if err != nil {
		return err
	}
	defer q.leave(req.User)
	progress := func(on text.Text) { req.Progress(text.Say("⏳ %s", "⏳ %s", on)) }
	if ahead > 0 {
		progress(text.Say("waiting for my turn, behind %s…", "앞선 %s를 채점하는 동안 기다리는 중…", text.Counted(ahead, "%d other program", "%d other programs", "코드 %d개")))
	}
	if q.turn.Acquire(req.Running, 1) != nil {
		return stoppedMidway
	}
	defer q.turn.Release(1)
	if err = work(q.machine, progress); req.Running.Err() != nil {
		return stoppedMidway
	}
	return err
}

var stoppedMidway = text.Say("The bot is shutting down, so your code got no verdict. Send it again once the bot is back.",
	"봇이 종료되는 중이라 채점을 마치지 못했어요. 봇이 돌아오면 다시 제출해 주세요.")
