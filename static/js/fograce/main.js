// A phone in a fog race, a guest's or the host's.
import "../host/main.js";
import "../stops/all.js";
