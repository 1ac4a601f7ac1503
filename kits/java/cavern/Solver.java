package {{solverPackage}};

import {{engine}}.*;
import java.util.*;

/** Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet. */
public class {{Solver}}{{solverExtends}} {
    /** Must return while standing on the Orb. */
    {{override}}
    public void {{find}}({{FindState}} state) {
        Set<Long> seen = new HashSet<>();
        Deque<Long> trail = new ArrayDeque<>();
        while (state.{{distanceToOrb}}() > 0) {
            seen.add(state.{{location}}());
            Optional<Long> fresh =
                state.{{statuses}}().stream().map(NodeStatus::{{statusId}}).filter(id -> !seen.contains(id)).findFirst();
            if (fresh.isPresent()) trail.push(state.{{location}}());
            state.moveTo(fresh.orElseGet(trail::pop));
        }
    }

    /** Must return while standing on the exit, having spent no more than state.{{stepsLeft}}(). */
    {{override}}
    public void {{scram}}({{ScramState}} state) {
        Map<Node, Node> towardsExit = stepsTowards(state.{{exit}}(), state.{{allNodes}}());
        while (!state.{{currentNode}}().equals(state.{{exit}}())) {
            {{pickUpByHand}}
            state.moveTo(towardsExit.get(state.{{currentNode}}()));
        }
    }

    /** For each node, the next one on the cheapest way to the goal. */
    private static Map<Node, Node> stepsTowards(Node goal, Collection<Node> nodes) {
        Map<Node, Integer> costs = new HashMap<>(Map.of(goal, 0));
        Map<Node, Node> next = new HashMap<>();
        for (boolean improved = true; improved; ) {
            improved = false;
            for (Node node : nodes) {
                for (Edge edge : node.{{exits}}()) {
                    Integer rest = costs.get(edge.{{dest}}());
                    if (rest == null || edge.length + rest >= costs.getOrDefault(node, Integer.MAX_VALUE)) continue;
                    costs.put(node, edge.length + rest);
                    next.put(node, edge.{{dest}}());
                    improved = true;
                }
            }
        }
        return next;
    }
}
