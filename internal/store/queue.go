package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"breakout/internal/lang"
)

// retryEvery is how often writes that have failed are tried again.
const retryEvery = 2 * time.Second

// job is one change to one file. The jobs of a file run in order, and one that fails holds up the rest.
type job struct {
	// file is a name inside the home.
	file string
	// waitsFor, if set, is another file whose earlier jobs must be done first.
	waitsFor string
	// whole is set if the job writes the whole file, and so is needless once a later one is queued.
	whole bool
	// run is called under the lock. If it fails, it must be safe to call again.
	run func() error
	// score is set if the job enters a score.
	score bool
	// tried is set once it has been run in this round.
	tried bool
}

// hopeless marks a failure that another try would only repeat.
type hopeless struct{ error }

// queue is the jobs that are not done yet.
type queue struct {
	jobs []*job
	// working is set while the goroutine that writes is running, and failing since a write has failed.
	working, failing bool
	nextRound        time.Time
}

// next returns the first job that is due, or nil.
func (q *queue) next() *job {
	q.dropNeedless()
	heldUp := map[string]bool{}
	for _, j := range q.jobs {
		if !j.tried && !heldUp[j.file] && !heldUp[j.waitsFor] {
			return j
		}
		heldUp[j.file] = true
	}
	return nil
}

func (q *queue) dropNeedless() {
	latest := map[string]*job{}
	for _, j := range q.jobs {
		latest[j.file] = j
	}
	q.jobs = slices.DeleteFunc(q.jobs, func(j *job) bool { return j.whole && latest[j.file] != j })
}

// later queues a job for the disk.
func (h *Home) later(j job) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.queue.jobs = append(h.queue.jobs, &j)
	h.startWork()
}

// startWork starts the goroutine that writes, unless it is running. The caller holds the mutex.
func (h *Home) startWork() {
	if !h.queue.working {
		h.queue.working = true
		h.writing.Go(h.work)
	}
}

// Retry tries the writes that have failed again, if that is due. Call it every frame.
func (h *Home) Retry() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.queue.failing && time.Now().After(h.queue.nextRound) {
		h.beginRound()
	}
}

// Flush tries every write that is not done, and waits for the outcome.
func (h *Home) Flush() {
	h.mutex.Lock()
	h.beginRound()
	h.mutex.Unlock()
	h.writing.Wait()
}

// beginRound gives each job another try. The caller holds the mutex.
func (h *Home) beginRound() {
	h.queue.nextRound = time.Now().Add(retryEvery)
	for _, j := range h.queue.jobs {
		j.tried = false
		h.startWork()
	}
}

// Busy reports whether something is being written at this moment.
func (h *Home) Busy() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.queue.working
}

// ScoreUnsaved reports whether a score is still to be written.
func (h *Home) ScoreUnsaved() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.ContainsFunc(h.queue.jobs, func(j *job) bool { return j.score })
}

// pending reports whether a file has jobs that are not done.
func (h *Home) pending(file string) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return slices.ContainsFunc(h.queue.jobs, func(j *job) bool { return j.file == file })
}

func (h *Home) work() {
	for j := h.takeJob(); j != nil; j = h.takeJob() {
		err := h.locked(j)
		if err != nil && !errors.Is(err, errNewer) {
			h.tell(savingSubject, cannotSave(err))
		}
		h.settle(j, err)
	}
}

// takeJob returns the next job. If there is none, the work ends.
func (h *Home) takeJob() *job {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	q := &h.queue
	j := q.next()
	if j != nil {
		j.tried = true
		return j
	}
	q.working = false
	if q.failing && len(q.jobs) == 0 {
		q.failing = false
		h.told[savingSubject] = false
		h.notices = append(h.notices, Notice{Text: lang.Say("Saving works again, and nothing was lost."), Relief: true})
	}
	return nil
}

// settle takes a job off the queue, unless it has failed and another try may help.
func (h *Home) settle(j *job, err error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	_, isHopeless := errors.AsType[hopeless](err)
	if err != nil && !isHopeless && !errors.Is(err, errNewer) {
		h.queue.failing = true
		return
	}
	h.queue.jobs = slices.DeleteFunc(h.queue.jobs, func(other *job) bool { return other == j })
}

// forget drops the jobs and the memory of a folder that is to be deleted, so that nothing brings it back.
func (h *Home) forget(folder string) {
	h.writing.Wait()
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.queue.jobs = slices.DeleteFunc(h.queue.jobs, func(j *job) bool { return strings.HasPrefix(j.file, folder) })
	maps.DeleteFunc(h.remembered, func(name string, _ []byte) bool { return strings.HasPrefix(name, folder) })
}
