package org.feedmill.engine;

import org.feedmill.Status;
import org.jspecify.annotations.Nullable;

/** The verdict on a file, and its cause if that is a refusal. */
record Judgement(Status status, @Nullable String cause) {}
