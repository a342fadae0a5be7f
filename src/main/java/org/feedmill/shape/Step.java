package org.feedmill.shape;

/** A part of a shape, compiled. It is immutable, and each walk binds it once, in the order of the tree. */
@FunctionalInterface
interface Step {
    Runnable bind(Run run, Outlet outlet);
}
