//! What `fast` answers to each statement's sample, kept as a snapshot in the problem's folder in `snapshots/`.
//!
//! If an answer changes, insta shows the difference, and leaves a `.snap.new` file beside the old one to be reviewed.

use insta::{assert_compact_debug_snapshot, with_settings};
use linear_lab::*;

// ANCHOR: prizes
#[test]
fn prizes() {
    with_settings!({ snapshot_path => "../snapshots/prizes" }, {
        assert_compact_debug_snapshot!(prizes::fast(&[1, 3, 4, 2, 5]));
    });
}
// ANCHOR_END: prizes

#[test]
fn running_max() {
    with_settings!({ snapshot_path => "../snapshots/running-max" }, {
        assert_compact_debug_snapshot!(running_max::fast(&[3, 1, 4, 1, 5]));
    });
}

#[test]
fn smallest_in_range() {
    with_settings!({ snapshot_path => "../snapshots/smallest-in-range" }, {
        assert_compact_debug_snapshot!(smallest_in_range::fast(16, 255, &[300, 40, 7, 18]));
    });
}

#[test]
fn winner() {
    with_settings!({ snapshot_path => "../snapshots/winner" }, {
        assert_compact_debug_snapshot!(winner::fast(&[10, 10, 11, 11, 10], &[1358, 1437, 1567, 1560, 1586]));
    });
}

#[test]
fn scale_by_max() {
    with_settings!({ snapshot_path => "../snapshots/scale-by-max" }, {
        assert_compact_debug_snapshot!(scale_by_max::fast(&[2, -1, 5]));
    });
}

#[test]
fn best_trade() {
    with_settings!({ snapshot_path => "../snapshots/best-trade" }, {
        assert_compact_debug_snapshot!(best_trade::fast(&[9, 3, 5, 8, 1, 4, 2]));
    });
}

#[test]
fn max_subarray() {
    with_settings!({ snapshot_path => "../snapshots/max-subarray" }, {
        assert_compact_debug_snapshot!(max_subarray::fast(&[2, -5, 4, -1, 3, -2, -6, 5]));
    });
}

#[test]
fn majority() {
    with_settings!({ snapshot_path => "../snapshots/majority" }, {
        assert_compact_debug_snapshot!(majority::fast(&[4, 4, 7, 2, 7, 7, 7]));
    });
}

#[test]
fn longest_window() {
    with_settings!({ snapshot_path => "../snapshots/longest-window" }, {
        assert_compact_debug_snapshot!(longest_window::fast(8, &[5, 2, 3, 1, 2, 9, 4]));
    });
}

#[test]
fn nearest_smaller() {
    with_settings!({ snapshot_path => "../snapshots/nearest-smaller" }, {
        assert_compact_debug_snapshot!(nearest_smaller::fast(&[2, 5, 7, 4, 4, 6, 1]));
    });
}

#[test]
fn window_max() {
    with_settings!({ snapshot_path => "../snapshots/window-max" }, {
        assert_compact_debug_snapshot!(window_max::fast(3, &[4, 9, 6, 2, 1, 5, 5, 3]));
    });
}

#[test]
fn histogram() {
    with_settings!({ snapshot_path => "../snapshots/histogram" }, {
        assert_compact_debug_snapshot!(histogram::fast(&[2, 6, 4, 5, 1, 3]));
    });
}

#[test]
fn z_function() {
    with_settings!({ snapshot_path => "../snapshots/z-function" }, {
        assert_compact_debug_snapshot!(z_function::fast(b"aabaaabac"));
    });
}

#[test]
fn range_sums() {
    with_settings!({ snapshot_path => "../snapshots/range-sums" }, {
        assert_compact_debug_snapshot!(range_sums::fast(&[3, 1, 4, 1, 5, 9, 2], &[3, 1, 5, 2], &[6, 4, 5, 7]));
    });
}

#[test]
fn range_adds() {
    with_settings!({ snapshot_path => "../snapshots/range-adds" }, {
        assert_compact_debug_snapshot!(range_adds::fast(7, &[2, 4, 2], &[5, 7, 3], &[3, 2, -4]));
    });
}

#[test]
fn subarray_count() {
    with_settings!({ snapshot_path => "../snapshots/subarray-count" }, {
        assert_compact_debug_snapshot!(subarray_count::fast(3, &[2, 1, -1, 3, -2, 2, 1]));
    });
}

#[test]
fn pair_count() {
    with_settings!({ snapshot_path => "../snapshots/pair-count" }, {
        assert_compact_debug_snapshot!(pair_count::fast(9, &[-2, 1, 3, 4, 6, 8, 12]));
    });
}

#[test]
fn prefix_function() {
    with_settings!({ snapshot_path => "../snapshots/prefix-function" }, {
        assert_compact_debug_snapshot!(prefix_function::fast(b"aabaabaaab"));
    });
}
