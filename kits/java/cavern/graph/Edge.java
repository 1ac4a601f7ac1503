package graph;

public interface Edge<V extends Node<V, A>, A extends Edge<V, A>> {
    V source();

    V target();
}
