package submit;

import game.*;
import java.util.*;

/** Searches depth-first for the Orb, then takes the cheapest way out. It goes after no gold yet. */
public class Pollack extends Finder {
    /** Must return while standing on the Orb. */
    @Override
    public void findOrb(FindState state) {
        Set<Long> seen = new HashSet<>();
        Deque<Long> trail = new ArrayDeque<>();
        while (state.distanceToOrb() > 0) {
            seen.add(state.currentLoc());
            Optional<Long> fresh =
                state.neighbors().stream().map(NodeStatus::getId).filter(id -> !seen.contains(id)).findFirst();
            if (fresh.isPresent()) trail.push(state.currentLoc());
            state.moveTo(fresh.orElseGet(trail::pop));
        }
    }

    /** Must return while standing on the exit, having spent no more than state.stepsLeft(). */
    @Override
    public void scram(ScramState state) {
        Map<Node, Node> towardsExit = stepsTowards(state.getExit(), state.allNodes());
        while (!state.currentNode().equals(state.getExit())) state.moveTo(towardsExit.get(state.currentNode()));
    }

    /** For each node, the next one on the cheapest way to the goal. */
    private static Map<Node, Node> stepsTowards(Node goal, Collection<Node> nodes) {
        Map<Node, Integer> costs = new HashMap<>(Map.of(goal, 0));
        Map<Node, Node> next = new HashMap<>();
        for (boolean improved = true; improved; ) {
            improved = false;
            for (Node node : nodes) {
                for (Edge edge : node.getExits()) {
                    Integer rest = costs.get(edge.getDest());
                    if (rest == null || edge.length + rest >= costs.getOrDefault(node, Integer.MAX_VALUE)) continue;
                    costs.put(node, edge.length + rest);
                    next.put(node, edge.getDest());
                    improved = true;
                }
            }
        }
        return next;
    }
}
