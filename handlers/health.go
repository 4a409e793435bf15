package handlers

import "net/http"

var healthFeature = feature{routes: []route{{path: "/healthz", get: reportHealth}}}

func reportHealth(v *visit) error {
	v.reply.Send(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
