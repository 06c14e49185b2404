// The rows. Each is a newer row and what differs from it.

#include <array>
#include <charconv>

#include "hosts/profiles/profile.h"

namespace loopcast {
namespace {

using enum SyntaxFeature;

constexpr Profile derive(Profile base, std::string_view name, std::string_view version, int first_major) {
  base.name = name;
  base.version = version;
  base.first_major = first_major;
  return base;
}

constexpr Costs kNodeCosts{.first_callback = {40, 100, 400},
                           .set_first_timer = {40, 90, 300},
                           .enter_loop = {50, 110, 350},
                           .start_pool = {100, 200, 600},
                           .load_fs_promises = {2000, 3300, 7000},
                           .early_request = {80, 230, 900}};

// What Deno and Bun share.
constexpr LoopQuirks kOwnLoop{.script_starts_at_check = true,
                              .module_starts_at_check = true,
                              .drains_before_immediates = CheckDrain::kAlways,
                              .runs_microtasks_after_exit = false,
                              .drains_after_throwing_timer = true,
                              .resumes_drain_after_throw = true,
                              .immediate_throw = ImmediateThrow::kSameBatch,
                              .models_listener_errors = false,
                              .has_io = false};

constexpr Profile node26() {
  Profile row{.name = "node26", .product = "node", .version = "26.10.0", .first_major = 25};
  row.costs = kNodeCosts;
  row.costs.first_log = {5000, 13000, 22000};
  return row;
}

constexpr Profile node24() {
  Profile row = derive(node26(), "node24", "24.16.0", 23);
  row.console.marks_proxies = false;
  row.library.once_wrapper_is_bound = true;
  row.loop.drains_before_immediates = CheckDrain::kAlways;
  row.loop.read_file_requests = 4;
  row.loop.promised_read_file_requests = 4;
  row.loop.write_file_requests = 3;
  row.streams.reads_one_chunk = false;
  row.network.http_close = HttpClose::kDeferredDestroy;
  row.network.streamlines_http = false;
  row.streams.iterator = StreamIterator::kGeneratorOnFinished;
  return row;
}

constexpr Profile node22() {
  Profile row = derive(node24(), "node22", "22.22.0", 21);
  row.engine.for_await_closes_sync_iterator = false;
  row.console.brackets_symbol_keys = true;
  row.library.exports_module_exports = false;
  row.library.import_steps = {.first = 7, .again = 2, .per_level = 8};
  row.library.marks_listener_arrays = false;
  row.library.warns_of_odd_delays = false;
  row.library.clear_immediate_checks_kind = false;
  row.streams.destroyed_ignores_flow = false;
  row.streams.pipe_catches_errors = false;
  return row;
}

constexpr Profile node20() {
  Profile row = derive(node22(), "node20", "20.20.0", 19);
  row.engine.error_wording = ErrorWording::kNode18;
  row.engine.json_errors = JsonErrors::kExpected;
  row.console.brackets_byte_length = false;
  row.console.percent_s_honours_to_primitive = false;
  row.console.centers_table_cells = true;
  row.console.assert_inspects_first_value = false;
  row.library.emitter_has_shape_mode = false;
  row.library.requires_es_modules = false;
  row.library.imports_through_pool = true;
  row.library.import_steps = {.first = 12, .again = 2, .after = 4, .failure = 3, .bare_start = 0};
  row.loop.module_starts_at_check = true;
  row.loop.module_throw_steps = 3;
  row.loop.reruns_timers_in_phase = true;
  row.loop.rejection_batch = RejectionBatch::kCounted;
  row.library.validates_promised_delay = false;
  row.library.fetch_abort_steps = 4;
  row.web.event_dispatch = EventDispatch::kOlderNode;
  row.web.abort_design = AbortDesign::kDependentsLater;
  row.costs.first_log = {1800, 2800, 7000};
  row.streams.construct_takes_extra_tick = true;
  row.streams.buffer_kib = 16;
  row.streams.skips_idle_ticks = false;
  row.streams.from = FromDesign::kAwaitsThenables;
  row.network.end_waits_a_turn = false;
  row.costs.load_fs_promises = {4000, 8000, 12000};
  return row;
}

constexpr Profile node18() {
  Profile row = derive(node20(), "node18", "18.16.0", 17);
  row.engine.json_errors = JsonErrors::kToken;
  row.engine.yield_star_awaits_values = true;
  row.missing_syntax.add({kRegExpSetsFlag});
  row.console.limits_collections = false;
  row.library.on_takes_close_events = false;
  row.library.import_steps = {.first = 17, .again = 4, .after = 7, .failure = 9, .bare_start = 0};
  row.loop.timers_end_the_turn = false;
  row.loop.module_throw_steps = 6;
  row.library.write_callback_gets_null = false;
  row.library.validates_exit_code = false;
  row.streams.write_callback_gets_null = false;
  row.network.keeps_connections_alive = false;
  row.network.accepts_one_per_turn = false;
  row.costs.load_fs_promises = {400, 900, 3000};
  return row;
}

constexpr Profile node16() {
  Profile row = derive(node18(), "node16", "16.20.0", 15);
  row.engine.error_wording = ErrorWording::kNode16;
  row.console.limits_collections = true;
  row.library.import_steps = {.first = 18, .again = 4, .after = 9, .failure = 11, .bare_start = 0};
  row.loop.module_throw_steps = 8;
  row.loop.callback_error = CallbackError::kNamesValue;
  row.streams.construct_callback_is_deferred = false;
  row.streams.hooks_may_be_async = true;
  row.network.http_close = HttpClose::kAutoDestroy;
  row.streams.errors_stop_events = false;
  row.streams.iterator = StreamIterator::kGeneratorOnEvents;
  row.streams.finished = FinishedDesign::kWaitsForClose;
  return row;
}

constexpr Profile node14() {
  Profile row = derive(node16(), "node14", "14.20.0", 13);
  row.engine.error_wording = ErrorWording::kNode14;
  row.missing_syntax.add({kLogicalAssignment, kPrivateIn, kStaticBlock, kRegExpIndicesFlag});
  row.console.limits_collections = false;
  row.console.limits_strings = false;
  row.console.shows_error_cause = false;
  row.console.escapes_lone_surrogates = false;
  row.library.import_steps = {.first = 12, .again = 5, .after = 4};
  row.loop.module_throw_steps = 3;
  row.loop.unhandled_rejection = UnhandledRejection::kWarns;
  row.console.breaks_around_multiline_entry = false;
  row.streams.has_construct = false;
  row.streams.hooks_may_be_async = false;
  row.streams.defers_final = true;
  row.streams.from = FromDesign::kAwaitsAll;
  row.network.socket_end = SocketEnd::kOnEndEvent;
  row.network.http_close = HttpClose::kResponseFinish;
  return row;
}

constexpr Profile node12() {
  Profile row = derive(node14(), "node12", "12.13.0", 12);
  row.engine.error_wording = ErrorWording::kNode12;
  row.engine.async_generator_end = GeneratorEnd::kRethrows;
  row.missing_syntax.add({kOptionalChaining, kNullishCoalescing, kPrivateMethod, kModule, kTopLevelAwait});

  row.console.measures_display_width = false;
  row.console.escapes_in_hex = false;
  row.console.shows_sizes = false;
  row.console.shows_classes = false;
  row.console.numbers_cycles = false;
  row.console.hides_repeated_error_keys = false;
  row.library.once_is_async = false;
  row.library.describes_received_value = false;
  row.loop.drains_before_immediates = CheckDrain::kNever;
  row.loop.sleeps_from_old_reading = true;
  row.loop.timers_have_ids = false;
  row.loop.refresh_after_firing_holds_loop = false;
  row.library.announces_removed_wrapper = false;
  row.web.catches_listener_rejections = false;
  row.loop.has_error_monitor = false;
  row.loop.promised_read_file_requests = 5;
  row.library.wraps_unexpected_error = false;
  row.library.merges_write_callbacks = false;
  row.streams.auto_destroys = false;
  row.streams.remembers_errors = false;
  row.streams.iterator = StreamIterator::kPromiseChain;
  row.streams.from = FromDesign::kNeverCloses;
  row.streams.finished = FinishedDesign::kEndOrFinish;
  row.network.shutdown_is_pending = false;
  row.network.emits_spawn = false;
  return row;
}

constexpr Profile node11() {
  Profile row = derive(node12(), "node11", "11.9.0", 11);
  row.engine.async_generator_end = GeneratorEnd::kAwaits;
  row.engine.yield_star_awaits_return = false;
  row.engine.await_mode = AwaitMode::kLegacy;
  row.missing_syntax.add({kNumericSeparator, kClassField, kPrivateField});
  row.console.one_entry_per_line = false;
  row.console.shows_subclasses = false;
  row.console.runs_proxy_traps = true;
  row.console.inspects_all_arguments = false;
  row.library.shows_require_stack = false;
  row.library.error_name_has_code = true;

  row.engine.error_wording = ErrorWording::kNode8;
  row.engine.closes_after_continue = true;
  row.loop.refresh_in_callback_holds_loop = false;
  row.loop.passes_error_origin = false;
  row.loop.callback_error = CallbackError::kInvalidCallback;
  row.costs.first_log = {3000, 4600, 8000};
  row.console.measures_table_cells = false;
  row.streams.rearms_readable_event = false;
  row.streams.end_repeats_readable_event = false;
  row.streams.reads_after_destroy = true;
  row.streams.acts_eagerly = true;
  row.network.socket_end = SocketEnd::kOnShutdown;
  return row;
}

constexpr Profile node10() {
  Profile row = derive(node11(), "node10", "10.16.0", 9);
  row.engine.sort_method = SortMethod::kQuicksort;
  row.loop.drains_between_timers = false;
  row.loop.drains_between_immediates = false;
  row.console.varies_quotes = false;
  row.console.shows_odd_prototypes = false;
  row.console.shows_buffer_contents = false;
  row.console.calls_inspect_method = true;
  row.console.formats_symbol_as_nan = false;
  row.library.inherits_hides_super = false;
  row.loop.timer_design = TimerDesign::kHandlePerList;
  row.loop.sleeps_from_old_reading = false;
  row.loop.refresh_in_callback_holds_loop = true;
  row.loop.refresh_after_firing_holds_loop = true;
  row.loop.interval_survives_throw = false;
  row.loop.immediate_throw = ImmediateThrow::kSameBatch;
  row.costs.first_log = {1300, 2200, 4000};
  row.streams.rearms_readable_event = true;
  row.network.http_close = HttpClose::kSocket;
  return row;
}

constexpr Profile node8() {
  Profile row = derive(node10(), "node8", "8.10.0", 8);
  row.engine.await_mode = AwaitMode::kNode8;
  row.engine.resolve_copies_settled_promise = true;
  row.missing_syntax.add({kAsyncIteration, kOptionalCatchBinding, kBigIntLiteral, kDynamicImport, kRegExpNamedGroup,
                          kRegExpUnicodeProperty});
  row.console.indents_collections = false;
  row.console.breaks_before_long_value = false;
  row.console.shows_tags = false;
  row.console.registers_inspect_symbol = false;
  row.console.assert_throws = true;
  row.console.has_inspector_only_methods = true;
  row.library.emitter_has_domain = true;
  row.library.words_errors_as_node = false;
  row.loop.reruns_list_due_just_now = true;
  row.loop.interval_starts_after_callback = true;
  row.loop.clear_interval_clears_timeouts = false;
  row.loop.callback_error = CallbackError::kPlain;
  row.loop.rejection_queues_tick = true;
  row.loop.rejection_batch = RejectionBatch::kUntilEmpty;
  row.library.pbkdf2_callback_gets_null = false;
  row.loop.resumes_timers_from_tick = true;
  row.loop.immediate_throw = ImmediateThrow::kNextTurn;
  row.loop.fatal_error_sets_exit_code = false;
  row.costs.first_log = {800, 950, 2000};
  row.streams.has_close_event = false;
  row.streams.readable_event_is_deferred = false;
  row.streams.rearms_readable_event = false;
  row.network.socket_end = SocketEnd::kOnEndOfInput;
  return row;
}

constexpr Profile deno() {
  Profile row = derive(node26(), "deno", "2.8.0", 2);
  row.product = "deno";
  row.web = {.reports_listener_errors_at_once = true,
             .catches_listener_rejections = false,
             .event_dispatch = EventDispatch::kStandard,
             .timeout_signal_holds_loop = true};
  row.library.marks_listener_arrays = false;
  row.streams = node24().streams;
  row.loop = kOwnLoop;
  row.library.imports_through_pool = true;
  row.library.import_steps = {.first = 0, .again = 0, .after = 0, .start = 0, .bare_start = 0};
  row.loop.entry_throw = EntryThrow::kRunsMicrotasksFirst;
  row.loop.module_throw_is_rejection = true;
  row.loop.rejection_check = RejectionCheck::kAfterMostDrains;
  row.loop.drains_after_throwing_immediate = true;
  row.loop.fatal_error_emits_exit = false;
  row.loop.unsettled_module_is_error = true;
  row.loop.timers_end_the_turn = false;
  row.costs.first_log = {200, 500, 2000};
  row.costs.wake_up = {100, 900, 1400};
  return row;
}

constexpr Profile bun() {
  Profile row = derive(deno(), "bun", "1.3.0", 1);
  row.product = "bun";
  row.web = {.captures_first_at_target = CaptureAtTarget::kEverywhere,
             .reports_listener_errors_at_once = true,
             .event_dispatch = EventDispatch::kStandard,
             .abort_design = AbortDesign::kStandard};
  row.engine.sort_method = SortMethod::kOther;
  row.engine.has_v8_messages = false;
  row.engine.finally_skips_wrapping = true;
  row.engine.yield_star_awaits_values = true;
  row.library.words_errors_as_node = false;
  row.library.import_steps = {.first = 6, .again = 0, .after = 2};
  row.loop = kOwnLoop;
  row.loop.timer_design = TimerDesign::kByDeadline;
  row.loop.first_tick_interrupts_microtasks = true;
  row.loop.drains_after_before_exit = false;
  row.loop.entry_throw = EntryThrow::kWaitsForDrain;
  row.loop.unhandled_rejection = UnhandledRejection::kIsFatal;
  row.loop.rejection_check = RejectionCheck::kEachTurn;
  row.loop.rejection_batch = RejectionBatch::kUntilEmpty;
  row.loop.runs_immediates_after_fatal_error = true;
  row.loop.unsettled_module_hangs = true;
  row.library.once_is_async = false;
  row.costs.first_log = {100, 300, 1000};
  row.costs.wake_up = kNodeCosts.wake_up;
  row.library.once_throws = true;
  row.library.exports_module_exports = false;
  row.library.evaluates_imports_in_turn = true;
  return row;
}

constexpr Profile browser(std::string_view product, std::string_view version, int first_major) {
  Profile row{
      .name = product, .product = product, .version = version, .first_major = first_major, .host = HostKind::kBrowser};
  row.web = {.captures_first_at_target = CaptureAtTarget::kEverywhere,
             .reports_listener_errors_at_once = true,
             .catches_listener_rejections = false,
             .event_dispatch = EventDispatch::kStandard,
             .abort_design = AbortDesign::kStandard,
             .port_delivery = PortDelivery::kOneThenRest,
             .closed_port_drops_messages = true};
  row.costs.enter_loop = {100, 300, 1200};
  return row;
}

constexpr Profile chrome() {
  Profile row = browser("chrome", "156", 73);
  row.web.captures_first_at_target = CaptureAtTarget::kOnNodes;
  return row;
}

// https://v8.dev/blog/v8-release-73 brings the await of one microtask.
constexpr Profile chrome72() {
  Profile row = derive(chrome(), "chrome72", "72", 63);
  row.engine = node11().engine;
  // https://learn.microsoft.com/en-us/deployedge/microsoft-edge-policies/settimeoutwithout1msclampenabled
  row.browser.shortest_timer_ms = 1;
  row.browser.first_clamped_timer = 5;
  row.web.captures_first_at_target =
      CaptureAtTarget::kNowhere;  // Until Chrome 89: https://github.com/mdn/content/pull/5221
  row.missing_syntax.add({kNumericSeparator, kOptionalChaining, kNullishCoalescing, kLogicalAssignment, kPrivateField,
                          kPrivateMethod, kPrivateIn, kStaticBlock, kTopLevelAwait, kRegExpIndicesFlag,
                          kRegExpSetsFlag});
  return row;
}

constexpr Profile firefox() {
  Profile row = browser("firefox", "153", 69);
  row.engine.sort_method = SortMethod::kMergeSort;
  row.engine.has_v8_messages = false;
  row.web.port_delivery = PortDelivery::kOneByOne;
  row.web.closed_port_drops_messages = false;
  row.browser = {.first_clamped_timer = 5,
                 .due_timers_join_between_tasks = false,
                 .batches_timers = true,
                 .interval_restart = IntervalRestart::kFromStartOrEnd,
                 .holds_window_messages_until_load = true,
                 .body_delivery = BodyDelivery::kAfterTask,
                 .frame_start = FrameStart::kAtOnce,
                 .follows_links_in_task = true,
                 .progress_lags = true,
                 .error_event_wording = EventWording::kUncaughtIfNoError,
                 .blurs_removed_element = false,
                 .parser_pauses_after_fetched_script = false,
                 .deferred_scripts_wait_for_task = false,
                 .content_loaded_is_task = true};
  return row;
}

constexpr Profile safari() {
  Profile row = browser("safari", "26", 16);
  row.web.port_delivery = PortDelivery::kTogether;
  row.web.abort_rejects_fetch_at_once = false;
  row.browser = {.first_clamped_timer = 11,
                 .due_timers_join_between_tasks = false,
                 .interval_restart = IntervalRestart::kFromStart,
                 .batches_window_messages = true,
                 .port_messages_take_a_detour = true,
                 .broadcasts_leave_the_page = false,
                 .rejection_events_go_ahead = true,
                 .data_responses_come_after_task = true,
                 .body_delivery = BodyDelivery::kAtOnce,
                 .frame_start = FrameStart::kInTurn,
                 .drains_before_error_handlers = true,
                 .observers_run_until_quiet = true,
                 .error_event_wording = EventWording::kBare,
                 .blurs_removed_element = false,
                 .parser_pauses_after_fetched_script = false,
                 .deferred_scripts_wait_for_task = false,
                 .drains_after_fetched_module = false};
  row.engine.sort_method = SortMethod::kOther;
  row.engine.has_v8_messages = false;
  return row;
}

// https://github.com/WebKit/WebKit/pull/1143 brings the await of one microtask, in time for Safari 16.
constexpr Profile safari13() {
  Profile row = derive(safari(), "safari13", "13", 12);
  // WebKit's Source/WebCore/page/DOMTimer.cpp, as it was then.
  row.browser.shortest_timer_ms = 1;
  row.browser.first_clamped_timer = 6;
  row.engine.await_mode = AwaitMode::kLegacy;
  row.engine.yield_star_awaits_values = true;
  row.engine.for_await_closes_sync_iterator = false;
  row.missing_syntax = chrome72().missing_syntax;
  row.missing_syntax.add({kBigIntLiteral, kClassField});
  return row;
}

constexpr std::array kProfiles{node8(),  node10(),   node11(), node12(),  node14(),   node16(),
                               node18(), node20(),   node22(), node24(),  node26(),   deno(),
                               bun(),    chrome72(), chrome(), firefox(), safari13(), safari()};

// The major of "10", "10.16" or "10.16.3", or -1.
int major_of(std::string_view version) {
  int major = -1;
  const char* const end = version.data() + version.size();
  const char* const rest = std::from_chars(version.data(), end, major).ptr;
  const bool is_well_formed = version.find_first_not_of("0123456789.") == std::string_view::npos &&
                              version.find("..") == std::string_view::npos && !version.ends_with('.');
  return is_well_formed && (rest == end || *rest == '.') ? major : -1;
}

}  // namespace

std::span<const Profile> all_profiles() { return kProfiles; }

const Profile* find_profile(std::string_view name) {
  if (name == "node<11") name = "node10";
  if (name == "node>=11") name = "node";
  const Profile* found = nullptr;
  for (const Profile& profile : kProfiles) {
    if (!name.starts_with(profile.product)) continue;
    const std::string_view version = name.substr(profile.product.size());
    if (version.empty() || major_of(version) >= profile.first_major) found = &profile;
  }
  return found;
}

}  // namespace loopcast
