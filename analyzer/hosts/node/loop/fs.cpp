// https://nodejs.org/api/fs.html

#include "hosts/natives.h"
#include "hosts/node/loop/file_operations.h"
#include "hosts/node/loop/files.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/streams/file_streams.h"
#include "machine/operations.h"

namespace loopcast {
namespace {

namespace act = file_operations;

// In the place of the options there may be an encoding.
Completion<void> refuse_option(Vm& vm, Value options, std::string_view name) {
  return options.is_object() ? refuse_options(vm, options, "fs", name) : Completion<void>();
}

Completion<PoolWork> plan_one(Vm& vm, const NativeCall& call, bool /*is_promised*/) {
  TRY(refuse_option(vm, call.argument(1), "throwIfNoEntry"));
  TRY(to_path(vm, call.argument(0)));
  return PoolWork{};
}

Completion<PoolWork> plan_close(Vm& /*vm*/, const NativeCall& /*call*/, bool /*is_promised*/) { return PoolWork{}; }

// Open, find the size, read and close. Only the first is made if the file is missing.
Completion<PoolWork> plan_read(Vm& vm, const NativeCall& call, bool is_promised) {
  TRY(refuse_option(vm, call.argument(1), "signal"));
  if (Files::of(vm).look_up(vm, TRY(to_path(vm, call.argument(0)))).kind == File::Kind::kMissing) return PoolWork{};
  const LoopQuirks& quirks = NodeLoop::of(vm).quirks();
  return PoolWork{is_promised ? quirks.promised_read_file_requests : quirks.read_file_requests};
}

Completion<PoolWork> plan_write(Vm& vm, const NativeCall& call, bool /*is_promised*/) {
  TRY(refuse_option(vm, call.argument(2), "signal"));
  TRY(to_path(vm, call.argument(0)));
  return PoolWork{NodeLoop::of(vm).quirks().write_file_requests};
}

constexpr PoolFunction kReadFile{
    {Queue::kPoll, "fs.readFile"}, {Queue::kPoll, "fs.promises.readFile"}, act::read_file, plan_read, "r"};
constexpr PoolFunction kWriteFile{
    {Queue::kPoll, "fs.writeFile"}, {Queue::kPoll, "fs.promises.writeFile"}, act::write_file, plan_write, "w"};
constexpr PoolFunction kAppendFile{
    {Queue::kPoll, "fs.appendFile"}, {Queue::kPoll, "fs.promises.appendFile"}, act::append_file, plan_write, "w"};
constexpr PoolFunction kCopyFile{
    {Queue::kPoll, "fs.copyFile"}, {Queue::kPoll, "fs.promises.copyFile"}, act::copy_file, plan_one, "rw"};
constexpr PoolFunction kRename{
    {Queue::kPoll, "fs.rename"}, {Queue::kPoll, "fs.promises.rename"}, act::rename, plan_one, "ww"};
constexpr PoolFunction kUnlink{
    {Queue::kPoll, "fs.unlink"}, {Queue::kPoll, "fs.promises.unlink"}, act::unlink, plan_one, "w"};
constexpr PoolFunction kStat{{Queue::kPoll, "fs.stat"}, {Queue::kPoll, "fs.promises.stat"}, act::stat, plan_one, "r"};
constexpr PoolFunction kLstat{
    {Queue::kPoll, "fs.lstat"}, {Queue::kPoll, "fs.promises.lstat"}, act::stat, plan_one, "r"};
constexpr PoolFunction kAccess{
    {Queue::kPoll, "fs.access"}, {Queue::kPoll, "fs.promises.access"}, act::access, plan_one, "r"};
constexpr PoolFunction kReaddir{
    {Queue::kPoll, "fs.readdir"}, {Queue::kPoll, "fs.promises.readdir"}, act::readdir, plan_one, "r"};
constexpr PoolFunction kMkdir{
    {Queue::kPoll, "fs.mkdir"}, {Queue::kPoll, "fs.promises.mkdir"}, act::mkdir, plan_one, "w"};
constexpr PoolFunction kOpen{{Queue::kPoll, "fs.open"}, {}, act::open, plan_one};
constexpr PoolFunction kClose{{Queue::kPoll, "fs.close"}, {}, act::close, plan_close};
constexpr PoolFunction kExists{{Queue::kPoll, "fs.existsSync"}, {}, act::exists, plan_one, "r"};

constexpr PropertySpec kConstantProperties[] = {constant("F_OK", 0), constant("R_OK", 4), constant("W_OK", 2),
                                                constant("X_OK", 1)};
constexpr ObjectSpec kConstants{
    .name = "fs.constants", .properties = kConstantProperties, .has_null_prototype = true, .is_partial = true};

constexpr PropertySpec kProperties[] = {
    callback_method<kReadFile>("readFile", 3),
    blocking_method<kReadFile>("readFileSync", 2),
    callback_method<kWriteFile>("writeFile", 4),
    blocking_method<kWriteFile>("writeFileSync", 3),
    callback_method<kAppendFile>("appendFile", 4),
    blocking_method<kAppendFile>("appendFileSync", 3),
    callback_method<kCopyFile>("copyFile", 4),
    blocking_method<kCopyFile>("copyFileSync", 3),
    callback_method<kRename>("rename", 3),
    blocking_method<kRename>("renameSync", 2),
    callback_method<kUnlink>("unlink", 2),
    blocking_method<kUnlink>("unlinkSync", 1),
    callback_method<kStat>("stat", 1),
    blocking_method<kStat>("statSync", 1),
    callback_method<kLstat>("lstat", 1),
    blocking_method<kLstat>("lstatSync", 1),
    callback_method<kAccess>("access", 3),
    blocking_method<kAccess>("accessSync", 2),
    callback_method<kReaddir>("readdir", 3),
    blocking_method<kReaddir>("readdirSync", 2),
    callback_method<kMkdir>("mkdir", 3),
    blocking_method<kMkdir>("mkdirSync", 2),
    callback_method<kOpen>("open", 4),
    blocking_method<kOpen>("openSync", 3),
    callback_method<kClose>("close", 1),
    blocking_method<kClose>("closeSync", 1),
    blocking_method<kExists>("existsSync", 1),
    link("constants", kConstants),
    link("promises", kFsPromisesModule),
};

constexpr const ObjectSpec* kParts[] = {&streams::kFileStreams};

Object* load_promises(Vm& vm, Shape* shape) {
  NodeLoop& loop = NodeLoop::of(vm);
  loop.clock().spend_on_first_use(loop.profile().costs.load_fs_promises);
  return vm.make<Object>(shape);
}

constexpr PropertySpec kPromisesProperties[] = {
    promise_method<kReadFile>("readFile", 2),
    promise_method<kWriteFile>("writeFile", 3),
    promise_method<kAppendFile>("appendFile", 3),
    promise_method<kCopyFile>("copyFile", 3),
    promise_method<kRename>("rename", 2),
    promise_method<kUnlink>("unlink", 1),
    promise_method<kStat>("stat", 1),
    promise_method<kLstat>("lstat", 1),
    promise_method<kAccess>("access", 2),
    promise_method<kReaddir>("readdir", 2),
    promise_method<kMkdir>("mkdir", 2),
};

}  // namespace

constinit const ObjectSpec kFsModule{
    .name = "fs", .properties = kProperties, .includes = kParts, .is_partial = true, .is_enumerable = true};
constinit const ObjectSpec kFsPromisesModule{.name = "fs.promises",
                                             .properties = kPromisesProperties,
                                             .make = load_promises,
                                             .is_partial = true,
                                             .is_enumerable = true};

}  // namespace loopcast
