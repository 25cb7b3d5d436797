package bot

import (
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry     *prometheus.Registry
	interactions *prometheus.CounterVec
	duration     prometheus.Histogram
	calls        *prometheus.CounterVec
	sessions     prometheus.Counter
	resumes      prometheus.Counter
}

func newMetrics(ready *atomic.Bool) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "escapebot_ready", Help: "1 while interactions can arrive."}, func() float64 {
		if ready.Load() {
			return 1
		}
		return 0
	})
	return &metrics{
		registry: registry,
		interactions: add.NewCounterVec(prometheus.CounterOpts{
			Name: "escapebot_interactions_total", Help: "Interactions, by command and outcome."}, []string{"command", "outcome"}),
		duration: add.NewHistogram(prometheus.HistogramOpts{
			Name: "escapebot_interaction_seconds", Help: "Time from an interaction's arrival to its delivered reply."}),
		calls: add.NewCounterVec(prometheus.CounterOpts{
			Name: "escapebot_discord_calls_total", Help: "Requests to Discord, by call and HTTP status."}, []string{"call", "status"}),
		sessions: add.NewCounter(prometheus.CounterOpts{
			Name: "escapebot_gateway_sessions_total", Help: "Gateway sessions that became ready."}),
		resumes: add.NewCounter(prometheus.CounterOpts{
			Name: "escapebot_gateway_resumes_total", Help: "Times that a session resumed after a drop."}),
	}
}

// operations returns the routes for probes and monitoring.
func (b *bot) operations() *http.ServeMux {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(b.metrics.registry, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	routes.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if !b.ready.Load() {
			http.Error(w, "not ready", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return routes
}
