// The entry points for a graph's shape, and for executable graphs.
#include "runtime/api/capture.hpp"
#include "runtime/api/kernels.hpp"
#include "runtime/core/lifetime.hpp"

#include <algorithm>

using namespace hiptide;

namespace {

struct ProgramGraphs {
  std::mutex mutex;
  std::map<hipGraph_t, std::shared_ptr<Graph>> byHandle;
};

/// A private clone, so that later changes to the graph do not reach it.
struct ExecutableGraph {
  ExecutableGraph(const Graph &original, unsigned long long flags)
      : graph(original.clone()), levels(graph->levels()), flags(flags) {}

  const std::shared_ptr<Graph> graph;
  const Levels levels;
  const unsigned long long flags;

  std::mutex mutex; ///< Guards the rest.
  std::shared_ptr<Marker> lastLaunch;
  uint64_t lastStreamId = 0;
};

HandleTable<hipGraphExec_t, ExecutableGraph> &executableGraphs() {
  return perProcess<HandleTable<hipGraphExec_t, ExecutableGraph>>();
}
ExecutableGraph &executableOf(hipGraphExec_t handle) { return executableGraphs().get(handle, hipErrorInvalidValue); }

void checkInstantiationFlags(unsigned long long flags) {
  require((flags & ~(hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUseNodePriority)) == 0);
}

hipGraphExec_t instantiate(hipGraph_t graph, unsigned long long flags) {
  checkInstantiationFlags(flags);
  Graph &original = graphOf(graph);
  const auto allocates = [](const Node *node) { return std::holds_alternative<MemoryAllocation>(node->work); };
  if (!original.latestInstance.expired() && std::ranges::any_of(original.nodes, allocates))
    throw Error(hipErrorNotSupported, "a graph that allocates memory can have only one executable graph at a time");
  const auto executable = std::make_shared<ExecutableGraph>(original, flags);
  if (std::ranges::any_of(original.nodes, allocates)) original.latestInstance = executable->graph;
  return executableGraphs().add(executable);
}

void loadKernels(const Graph &graph, Context &context) {
  for (const Node *node : graph.nodes) {
    if (const auto *kernel = std::get_if<KernelWork>(&node->work))
      kernelAt(kernel->function).load(context, shapeOf(kernel->block));
    if (const auto *child = std::get_if<ChildWork>(&node->work)) loadKernels(*child->graph, context);
  }
}

/// Fills a list of `*count` places, padded with null, and sets `*count` to the number used. A null list only counts.
void listNodes(const std::vector<Node *> &nodes, hipGraphNode_t *list, size_t *count) {
  const size_t room = required(count);
  for (size_t index = 0; list != nullptr && index < room; ++index)
    list[index] = index < nodes.size() ? nodes[index]->handle : nullptr;
  *count = list != nullptr ? std::min(room, nodes.size()) : nodes.size();
}

std::vector<Node *> nodesWhere(const Graph &graph, auto condition) {
  std::vector<Node *> found;
  std::ranges::copy_if(graph.nodes, std::back_inserter(found), [&](const Node *node) { return condition(*node); });
  return found;
}

/// Changes all of the edges or none.
void setEdges(const Graph &graph, const hipGraphNode_t *from, const hipGraphNode_t *to, size_t count, bool present) {
  require(count == 0 || (from != nullptr && to != nullptr));
  std::set<std::pair<Node *, Node *>> distinct;
  for (size_t index = 0; index < count; ++index) {
    Node &earlier = graph.own(from[index]);
    Node &later = graph.own(to[index]);
    require(&earlier != &later && (std::ranges::count(later.after, &earlier) > 0) != present &&
            distinct.emplace(&earlier, &later).second);
  }
  for (size_t index = 0; index < count; ++index) {
    std::vector<Node *> &after = graph.own(to[index]).after;
    if (present)
      after.push_back(&graph.own(from[index]));
    else
      std::erase(after, &graph.own(from[index]));
  }
}

struct Difference {
  hipGraphExecUpdateResult result = hipGraphExecUpdateSuccess;
  hipGraphNode_t node = nullptr;
};

/// Nodes correspond by the order in which they were added.
Difference compareShapes(const Graph &old, const Graph &updated) {
  if (old.nodes.size() != updated.nodes.size()) return {hipGraphExecUpdateErrorTopologyChanged};
  std::unordered_map<const Node *, Node *> counterparts;
  for (size_t index = 0; index < old.nodes.size(); ++index) counterparts[updated.nodes[index]] = old.nodes[index];
  for (const Node *node : updated.nodes) {
    const Node &before = *counterparts[node];
    if (before.work.index() != node->work.index()) return {hipGraphExecUpdateErrorNodeTypeChanged, node->handle};
    if (!canUpdate(before.work, node->work)) return {hipGraphExecUpdateErrorParametersChanged, node->handle};
    std::vector<Node *> after;
    for (const Node *earlier : node->after) after.push_back(counterparts[earlier]);
    if (!std::ranges::is_permutation(after, before.after))
      return {hipGraphExecUpdateErrorTopologyChanged, node->handle};
    if (const auto *child = std::get_if<ChildWork>(&node->work))
      if (const Difference inner = compareShapes(*std::get<ChildWork>(before.work).graph, *child->graph);
          inner.result != hipGraphExecUpdateSuccess)
        return {inner.result, node->handle};
  }
  return {};
}

void copyWork(Graph &to, const Graph &from) {
  to.userObjects = from.userObjects;
  for (size_t index = 0; index < to.nodes.size(); ++index) {
    if (const auto *child = std::get_if<ChildWork>(&from.nodes[index]->work))
      copyWork(*std::get<ChildWork>(to.nodes[index]->work).graph, *child->graph);
    else
      to.nodes[index]->work = from.nodes[index]->work;
  }
}

Node &switchableNode(hipGraphExec_t exec, hipGraphNode_t original) {
  Node &node = nodeOf(exec, nodeOf(original).handle);
  require(typeOf(node.work) <= hipGraphNodeTypeMemset);
  return node;
}

} // namespace

hipGraph_t hiptide::giveToProgram(std::shared_ptr<Graph> graph) {
  ProgramGraphs &graphs = perProcess<ProgramGraphs>();
  const std::scoped_lock lock(graphs.mutex);
  hipGraph_t handle = graph->handle;
  graphs.byHandle[handle] = std::move(graph);
  return handle;
}

Node &hiptide::nodeOf(hipGraphExec_t exec, hipGraphNode_t original) {
  return required(executableOf(exec).graph->copyOf(original));
}

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags) {
  return answer(graph, [&] {
    require(flags == 0);
    return giveToProgram(std::make_shared<Graph>());
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&] {
    ProgramGraphs &graphs = perProcess<ProgramGraphs>();
    const std::scoped_lock lock(graphs.mutex);
    require(graphs.byHandle.erase(graph) > 0);
  });
}

hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph) {
  return answer(clone, [&] { return giveToProgram(graphOf(graph).clone()); });
}
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *found, hipGraphNode_t node, hipGraph_t clone) {
  return answer(found, [&] { return required(graphOf(clone).copyOf(nodeOf(node).handle)).handle; });
}
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                   size_t count) {
  return api([&] { setEdges(graphOf(graph), from, to, count, true); });
}
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                      size_t count) {
  return api([&] { setEdges(graphOf(graph), from, to, count, false); });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to, size_t *count) {
  return api([&] {
    require((from == nullptr) == (to == nullptr));
    std::vector<Node *> sources;
    std::vector<Node *> targets;
    for (Node *node : graphOf(graph).nodes) {
      sources.insert(sources.end(), node->after.begin(), node->after.end());
      targets.resize(sources.size(), node);
    }
    size_t room = required(count);
    listNodes(sources, from, &room);
    listNodes(targets, to, count);
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { listNodes(graphOf(graph).nodes, nodes, count); });
}
hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return api([&] {
    listNodes(nodesWhere(graphOf(graph), [](const Node &node) { return node.after.empty(); }), nodes, count);
  });
}
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { listNodes(nodeOf(node).after, nodes, count); });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return api([&] {
    const Node &earlier = nodeOf(node);
    listNodes(nodesWhere(earlier.graph, [&](const Node &each) { return std::ranges::count(each.after, &earlier) > 0; }),
              nodes, count);
  });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
  return answer(type, [&] { return typeOf(nodeOf(node).work); });
}
hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return api([&] { nodeOf(node).graph.remove(nodeOf(node)); });
}

hipError_t hipGraphInstantiate(hipGraphExec_t *exec, hipGraph_t graph, hipGraphNode_t *errorNode, char *log,
                               size_t logBytes) {
  if (errorNode != nullptr) *errorNode = nullptr;
  if (log != nullptr && logBytes > 0) *log = 0;
  return answer(exec, [&] { return instantiate(graph, 0); });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *exec, hipGraph_t graph, unsigned long long flags) {
  return answer(exec, [&] { return instantiate(graph, flags); });
}

hipError_t hipGraphInstantiateWithParams(hipGraphExec_t *exec, hipGraph_t graph,
                                         hipGraphInstantiateParams *parameters) {
  return api([&] {
    required(parameters).errNode_out = nullptr;
    parameters->result_out = hipGraphInstantiateError;
    require(exec != nullptr);
    checkInstantiationFlags(parameters->flags & ~uint64_t{hipGraphInstantiateFlagUpload});
    if ((parameters->flags & hipGraphInstantiateFlagUpload) != 0)
      loadKernels(graphOf(graph), streamOf(parameters->uploadStream).context);
    *exec = instantiate(graph, parameters->flags & ~uint64_t{hipGraphInstantiateFlagUpload});
    parameters->result_out = hipGraphInstantiateSuccess;
  });
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t exec, unsigned long long *flags) {
  return answer(flags, [&] { return executableOf(exec).flags; });
}
hipError_t hipGraphExecDestroy(hipGraphExec_t exec) {
  return api([&] { executableGraphs().remove(exec, hipErrorInvalidValue); });
}
hipError_t hipGraphUpload(hipGraphExec_t exec, hipStream_t stream) {
  return api([&] { loadKernels(*executableOf(exec).graph, streamOf(stream).context); });
}

hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream) {
  return api([&] {
    ExecutableGraph &executable = executableOf(exec);
    if (captured(stream, [&] { return ChildWork{executable.graph->clone()}; })) return;
    Stream &target = liveStreamOf(stream);
    // Launches of one executable graph do not overlap, even in different streams.
    const std::scoped_lock lock(executable.mutex);
    // All kernels are compiled first, as one stall that event times leave out.
    if (!executable.lastLaunch)
      target.context.compileStalls.measure(target, [&] { loadKernels(*executable.graph, target.context); });
    if (executable.lastLaunch && target.id != executable.lastStreamId) target.waitFor(executable.lastLaunch);
    executable.graph->launch(executable.levels, target);
    executable.lastLaunch = target.mark(false);
    executable.lastStreamId = target.id;
  });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t exec, hipGraph_t graph, hipGraphNode_t *errorNode,
                              hipGraphExecUpdateResult *result) {
  return api([&] {
    Graph &old = *executableOf(exec).graph;
    const Difference difference = compareShapes(old, graphOf(graph));
    required(errorNode) = difference.node;
    required(result) = difference.result;
    require(difference.result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure);
    copyWork(old, graphOf(graph));
  });
}

hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node, hipGraph_t child) {
  return api([&] {
    Graph &old = *required(std::get_if<ChildWork>(&nodeOf(exec, node).work)).graph;
    require(compareShapes(old, graphOf(child)).result == hipGraphExecUpdateSuccess);
    copyWork(old, graphOf(child));
  });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned enabled) {
  return api([&] { switchableNode(exec, node).enabled = enabled != 0; });
}
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t exec, hipGraphNode_t node, unsigned *enabled) {
  return answer(enabled, [&] { return switchableNode(exec, node).enabled ? 1U : 0U; });
}
