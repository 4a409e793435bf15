package handlers

import (
	"net/http"

	"bridge/handlers/internal/site"
)

var health = site.Feature{Routes: []site.Route{{Path: "/healthz", Get: reportHealth}}}

func reportHealth(v *site.Visit) error {
	v.Reply.Send(http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}
