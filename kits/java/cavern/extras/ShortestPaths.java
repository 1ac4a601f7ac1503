package graph;

import datastructures.SlowPQueue;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Dijkstra's algorithm. Of two equal ways it keeps the one that it found first. */
public class ShortestPaths<Vertex, Arc> {
    private final WeightedDigraph<Vertex, Arc> graph;
    private final Map<Vertex, Double> costs = new HashMap<>();
    private final Map<Vertex, Arc> arrivals = new HashMap<>();

    public ShortestPaths(WeightedDigraph<Vertex, Arc> graph) {
        this.graph = graph;
    }

    public void singleSourceDistances(Vertex start) {
        costs.clear();
        arrivals.clear();
        costs.put(start, 0.0);
        SlowPQueue<Vertex> open = new SlowPQueue<>();
        for (open.add(start, 0); !open.isEmpty(); ) {
            Vertex from = open.extractMin();
            for (Arc arc : graph.outgoingEdges(from)) reach(graph.dest(arc), arc, costs.get(from) + graph.weight(arc), open);
        }
    }

    private void reach(Vertex to, Arc by, double cost, SlowPQueue<Vertex> open) {
        Double known = costs.get(to);
        if (known != null && known <= cost) return;
        costs.put(to, cost);
        arrivals.put(to, by);
        if (known == null) open.add(to, cost);
        else open.changePriority(to, cost);
    }

    public double getDistance(Vertex to) {
        return costs.get(to);
    }

    public List<Arc> bestPath(Vertex to) {
        LinkedList<Arc> way = new LinkedList<>();
        for (Arc arc = arrivals.get(to); arc != null; arc = arrivals.get(graph.source(arc))) way.push(arc);
        return way;
    }
}
