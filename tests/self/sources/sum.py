import queue
import sys

queue.Queue()
print(sum(map(int, sys.stdin.read().split()[1:])))
