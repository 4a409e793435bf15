// Package lobby draws the wait before a round, and the host's list of everyone.
package lobby
