/**
 * Runs the stages over one file, into a spool, and gives the verdict. From the outside in:
 *
 * <ul>
 *   <li>{@code Engine} takes a {@code Job}, and gives an {@code Outcome}. {@code Tokenizing} and {@code RowCheck} run just a part.
 *   <li>{@code Passes} reads the file as often as it must. Each {@code Pass} starts from {@code Premises}, writes into a {@code Spool},
 *       and ends in {@code Findings}.
 *   <li>In a pass, {@code Pipeline} hands each batch to a {@code Worker}, and then in order to the {@code Committer}.
 * </ul>
 */
@NullMarked
package org.feedmill.engine;

import org.jspecify.annotations.NullMarked;
