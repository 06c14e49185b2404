// The quirks by name, for listing them and for finding the one behind a difference.

#include <iterator>

#include "hosts/profiles/profile.h"
#include "source/messages/browser_quirks.h"
#include "source/messages/quirks.h"

namespace loopcast {
namespace {

namespace words = messages::quirks;

bool on_any(const Profile& /*profile*/) { return true; }
bool on_browser(const Profile& profile) { return profile.host == HostKind::kBrowser; }
bool on_node(const Profile& profile) { return profile.host == HostKind::kNode; }

// One phrase per value, or a single one that shows the number.
template <auto kGroup, auto kField, const auto& kPhrases>
constexpr Quirk field(std::string_view name, bool (*applies_to)(const Profile&)) {
  return {name, applies_to,
          [](const Profile& left, const Profile& right) { return left.*kGroup.*kField == right.*kGroup.*kField; },
          [](const Profile& from, Profile& to) { to.*kGroup.*kField = from.*kGroup.*kField; },
          [](const Profile& profile) {
            const auto value = static_cast<std::size_t>(profile.*kGroup.*kField);
            return say(kPhrases[std::size(kPhrases) == 1 ? 0 : value], value);
          }};
}

template <auto kField, const auto& kPhrases>
constexpr Quirk engine(std::string_view name) {
  return field<&Profile::engine, kField, kPhrases>(name, on_any);
}
template <auto kField, const auto& kPhrases>
constexpr Quirk loop(std::string_view name) {
  return field<&Profile::loop, kField, kPhrases>(name, on_node);
}
template <auto kField, const auto& kPhrases>
constexpr Quirk library(std::string_view name) {
  return field<&Profile::library, kField, kPhrases>(name, on_node);
}
template <auto kField, const auto& kPhrases>
constexpr Quirk web(std::string_view name) {
  return field<&Profile::web, kField, kPhrases>(name, on_any);
}
template <auto kField, const auto& kPhrases>
constexpr Quirk browser(std::string_view name) {
  return field<&Profile::browser, kField, kPhrases>(name, on_browser);
}
template <auto kField, const auto& kPhrases>
constexpr Quirk streams(std::string_view name) {
  return field<&Profile::streams, kField, kPhrases>(name, on_node);
}

// Many small differences as one, which is described by a runtime that has them.
template <auto kGroup, const Phrase& kPhrase>
constexpr Quirk group(std::string_view name, bool (*applies_to)(const Profile&)) {
  return {name, applies_to, [](const Profile& left, const Profile& right) { return left.*kGroup == right.*kGroup; },
          [](const Profile& from, Profile& to) { to.*kGroup = from.*kGroup; },
          [](const Profile& profile) {
            const Profile* like = &profile;
            for (const Profile& other : all_profiles()) {
              if (other.product == "node" && other.*kGroup == profile.*kGroup) like = &other;
            }
            return say(kPhrase, like->name);
          }};
}

constexpr Quirk costs() {
  Quirk quirk = group<&Profile::costs, words::kCosts>("costs", on_any);
  quirk.describe = [](const Profile& profile) { return say(words::kCosts, profile.costs.first_log.usual); };
  return quirk;
}

// A group comes after the quirks that it contains, so that the narrower cause is found first.
constexpr Quirk kQuirks[] = {
    engine<&EngineQuirks::await_mode, words::kAwaitMode>("await_mode"),
    engine<&EngineQuirks::resolve_copies_settled_promise, words::kResolveCopiesSettledPromise>(
        "resolve_copies_settled_promise"),
    engine<&EngineQuirks::yield_star_awaits_values, words::kYieldStarAwaitsValues>("yield_star_awaits_values"),
    engine<&EngineQuirks::yield_star_awaits_return, words::kYieldStarAwaitsReturn>("yield_star_awaits_return"),
    engine<&EngineQuirks::async_generator_end, words::kAsyncGeneratorEnd>("async_generator_end"),
    engine<&EngineQuirks::for_await_closes_sync_iterator, words::kForAwaitClosesSyncIterator>(
        "for_await_closes_sync_iterator"),
    engine<&EngineQuirks::finally_skips_wrapping, words::kFinallySkipsWrapping>("finally_skips_wrapping"),
    engine<&EngineQuirks::closes_after_continue, words::kClosesAfterContinue>("closes_after_continue"),
    engine<&EngineQuirks::error_wording, words::kErrorWording>("error_wording"),
    engine<&EngineQuirks::has_v8_messages, words::kHasV8Messages>("has_v8_messages"),
    engine<&EngineQuirks::json_errors, words::kJsonErrors>("json_errors"),
    engine<&EngineQuirks::sort_method, words::kSortMethod>("sort_method"),
    loop<&LoopQuirks::script_starts_at_check, words::kScriptStartsAtCheck>("script_starts_at_check"),
    loop<&LoopQuirks::module_starts_at_check, words::kModuleStartsAtCheck>("module_starts_at_check"),
    loop<&LoopQuirks::timers_end_the_turn, words::kTimersEndTheTurn>("timers_end_the_turn"),
    loop<&LoopQuirks::sleeps_from_old_reading, words::kSleepsFromOldReading>("sleeps_from_old_reading"),
    loop<&LoopQuirks::drains_between_timers, words::kDrainsBetweenTimers>("drains_between_timers"),
    loop<&LoopQuirks::drains_between_immediates, words::kDrainsBetweenImmediates>("drains_between_immediates"),
    loop<&LoopQuirks::drains_before_immediates, words::kDrainsBeforeImmediates>("drains_before_immediates"),
    loop<&LoopQuirks::first_tick_interrupts_microtasks, words::kFirstTickInterruptsMicrotasks>(
        "first_tick_interrupts_microtasks"),
    loop<&LoopQuirks::drains_after_before_exit, words::kDrainsAfterBeforeExit>("drains_after_before_exit"),
    loop<&LoopQuirks::runs_microtasks_after_exit, words::kRunsMicrotasksAfterExit>("runs_microtasks_after_exit"),
    loop<&LoopQuirks::timer_design, words::kTimerDesign>("timer_design"),
    loop<&LoopQuirks::reruns_timers_in_phase, words::kRerunsTimersInPhase>("reruns_timers_in_phase"),
    loop<&LoopQuirks::reruns_list_due_just_now, words::kRerunsListDueJustNow>("reruns_list_due_just_now"),
    loop<&LoopQuirks::interval_starts_after_callback, words::kIntervalStartsAfterCallback>(
        "interval_starts_after_callback"),
    loop<&LoopQuirks::refresh_in_callback_holds_loop, words::kRefreshInCallbackHoldsLoop>(
        "refresh_in_callback_holds_loop"),
    loop<&LoopQuirks::refresh_after_firing_holds_loop, words::kRefreshAfterFiringHoldsLoop>(
        "refresh_after_firing_holds_loop"),
    loop<&LoopQuirks::clear_interval_clears_timeouts, words::kClearIntervalClearsTimeouts>(
        "clear_interval_clears_timeouts"),
    loop<&LoopQuirks::timers_have_ids, words::kTimersHaveIds>("timers_have_ids"),
    loop<&LoopQuirks::callback_error, words::kCallbackError>("callback_error"),
    loop<&LoopQuirks::unhandled_rejection, words::kUnhandledRejection>("unhandled_rejection"),
    loop<&LoopQuirks::rejection_check, words::kRejectionCheck>("rejection_check"),
    loop<&LoopQuirks::rejection_batch, words::kRejectionBatch>("rejection_batch"),
    loop<&LoopQuirks::rejection_queues_tick, words::kRejectionQueuesTick>("rejection_queues_tick"),
    loop<&LoopQuirks::entry_throw, words::kEntryThrow>("entry_throw"),
    loop<&LoopQuirks::module_throw_steps, words::kModuleThrowSteps>("module_throw_steps"),
    loop<&LoopQuirks::module_throw_is_rejection, words::kModuleThrowIsRejection>("module_throw_is_rejection"),
    loop<&LoopQuirks::drains_after_throwing_timer, words::kDrainsAfterThrowingTimer>("drains_after_throwing_timer"),
    loop<&LoopQuirks::drains_after_throwing_immediate, words::kDrainsAfterThrowingImmediate>(
        "drains_after_throwing_immediate"),
    loop<&LoopQuirks::resumes_drain_after_throw, words::kResumesDrainAfterThrow>("resumes_drain_after_throw"),
    loop<&LoopQuirks::resumes_timers_from_tick, words::kResumesTimersFromTick>("resumes_timers_from_tick"),
    loop<&LoopQuirks::interval_survives_throw, words::kIntervalSurvivesThrow>("interval_survives_throw"),
    loop<&LoopQuirks::immediate_throw, words::kImmediateThrow>("immediate_throw"),
    loop<&LoopQuirks::passes_error_origin, words::kPassesErrorOrigin>("passes_error_origin"),
    loop<&LoopQuirks::has_error_monitor, words::kHasErrorMonitor>("has_error_monitor"),
    loop<&LoopQuirks::models_listener_errors, words::kModelsListenerErrors>("models_listener_errors"),
    loop<&LoopQuirks::fatal_error_emits_exit, words::kFatalErrorEmitsExit>("fatal_error_emits_exit"),
    loop<&LoopQuirks::fatal_error_sets_exit_code, words::kFatalErrorSetsExitCode>("fatal_error_sets_exit_code"),
    loop<&LoopQuirks::runs_immediates_after_fatal_error, words::kRunsImmediatesAfterFatalError>(
        "runs_immediates_after_fatal_error"),
    loop<&LoopQuirks::unsettled_module_is_error, words::kUnsettledModuleIsError>("unsettled_module_is_error"),
    loop<&LoopQuirks::unsettled_module_hangs, words::kUnsettledModuleHangs>("unsettled_module_hangs"),
    loop<&LoopQuirks::has_io, words::kHasIo>("has_io"),
    loop<&LoopQuirks::read_file_requests, words::kReadFileRequests>("read_file_requests"),
    loop<&LoopQuirks::promised_read_file_requests, words::kPromisedReadFileRequests>("promised_read_file_requests"),
    loop<&LoopQuirks::write_file_requests, words::kWriteFileRequests>("write_file_requests"),
    library<&LibraryQuirks::once_is_async, words::kOnceIsAsync>("once_is_async"),
    library<&LibraryQuirks::imports_through_pool, words::kImportsThroughPool>("imports_through_pool"),
    library<&LibraryQuirks::requires_es_modules, words::kRequiresEsModules>("requires_es_modules"),
    web<&WebQuirks::captures_first_at_target, words::kCapturesFirstAtTarget>("captures_first_at_target"),
    web<&WebQuirks::reports_listener_errors_at_once, words::kReportsListenerErrorsAtOnce>(
        "reports_listener_errors_at_once"),
    web<&WebQuirks::catches_listener_rejections, words::kCatchesListenerRejections>("catches_listener_rejections"),
    web<&WebQuirks::event_dispatch, words::kEventDispatch>("event_dispatch"),
    web<&WebQuirks::abort_design, words::kAbortDesign>("abort_design"),
    web<&WebQuirks::timeout_signal_holds_loop, words::kTimeoutSignalHoldsLoop>("timeout_signal_holds_loop"),
    web<&WebQuirks::port_delivery, words::kPortDelivery>("port_delivery"),
    web<&WebQuirks::closed_port_drops_messages, words::kClosedPortDropsMessages>("closed_port_drops_messages"),
    web<&WebQuirks::abort_rejects_fetch_at_once, words::kAbortRejectsFetchAtOnce>("abort_rejects_fetch_at_once"),
    browser<&BrowserQuirks::shortest_timer_ms, words::kShortestTimerMs>("shortest_timer_ms"),
    browser<&BrowserQuirks::first_clamped_timer, words::kFirstClampedTimer>("first_clamped_timer"),
    browser<&BrowserQuirks::due_timers_join_between_tasks, words::kDueTimersJoinBetweenTasks>(
        "due_timers_join_between_tasks"),
    browser<&BrowserQuirks::batches_timers, words::kBatchesTimers>("batches_timers"),
    browser<&BrowserQuirks::interval_restart, words::kIntervalRestart>("interval_restart"),
    browser<&BrowserQuirks::batches_window_messages, words::kBatchesWindowMessages>("batches_window_messages"),
    browser<&BrowserQuirks::holds_window_messages_until_load, words::kHoldsWindowMessagesUntilLoad>(
        "holds_window_messages_until_load"),
    browser<&BrowserQuirks::port_messages_take_a_detour, words::kPortMessagesTakeADetour>(
        "port_messages_take_a_detour"),
    browser<&BrowserQuirks::broadcasts_leave_the_page, words::kBroadcastsLeaveThePage>("broadcasts_leave_the_page"),
    browser<&BrowserQuirks::rejection_events_go_ahead, words::kRejectionEventsGoAhead>("rejection_events_go_ahead"),
    browser<&BrowserQuirks::data_responses_come_after_task, words::kDataResponsesComeAfterTask>(
        "data_responses_come_after_task"),
    browser<&BrowserQuirks::body_delivery, words::kBodyDelivery>("body_delivery"),
    browser<&BrowserQuirks::frame_start, words::kFrameStart>("frame_start"),
    browser<&BrowserQuirks::follows_links_in_task, words::kFollowsLinksInTask>("follows_links_in_task"),
    browser<&BrowserQuirks::progress_lags, words::kProgressLags>("progress_lags"),
    browser<&BrowserQuirks::drains_before_error_handlers, words::kDrainsBeforeErrorHandlers>(
        "drains_before_error_handlers"),
    browser<&BrowserQuirks::observers_run_until_quiet, words::kObserversRunUntilQuiet>("observers_run_until_quiet"),
    browser<&BrowserQuirks::error_event_wording, words::kErrorEventWording>("error_event_wording"),
    browser<&BrowserQuirks::blurs_removed_element, words::kBlursRemovedElement>("blurs_removed_element"),
    browser<&BrowserQuirks::parser_pauses_after_fetched_script, words::kParserPausesAfterFetchedScript>(
        "parser_pauses_after_fetched_script"),
    browser<&BrowserQuirks::deferred_scripts_wait_for_task, words::kDeferredScriptsWaitForTask>(
        "deferred_scripts_wait_for_task"),
    browser<&BrowserQuirks::content_loaded_is_task, words::kContentLoadedIsTask>("content_loaded_is_task"),
    browser<&BrowserQuirks::drains_after_fetched_module, words::kDrainsAfterFetchedModule>(
        "drains_after_fetched_module"),
    streams<&StreamQuirks::has_close_event, words::kStreamHasCloseEvent>("stream_has_close_event"),
    streams<&StreamQuirks::auto_destroys, words::kStreamAutoDestroys>("stream_auto_destroys"),
    streams<&StreamQuirks::defers_final, words::kStreamDefersFinal>("stream_defers_final"),
    streams<&StreamQuirks::skips_idle_ticks, words::kStreamSkipsIdleTicks>("stream_skips_idle_ticks"),
    streams<&StreamQuirks::reads_one_chunk, words::kStreamReadsOneChunk>("stream_reads_one_chunk"),
    group<&Profile::streams, words::kStreams>("streams", on_node),
    field<&Profile::network, &NetworkQuirks::emits_spawn, words::kEmitsSpawn>("emits_spawn", on_node),
    field<&Profile::network, &NetworkQuirks::keeps_connections_alive, words::kKeepsConnectionsAlive>(
        "keeps_connections_alive", on_node),
    group<&Profile::network, words::kNetwork>("network", on_node),
    group<&Profile::library, words::kLibrary>("library", on_node),
    group<&Profile::missing_syntax, words::kMissingSyntax>("missing_syntax", on_any),
    group<&Profile::console, words::kConsole>("console", on_any),
    costs(),
};

}  // namespace

std::span<const Quirk> all_quirks() { return kQuirks; }

}  // namespace loopcast
