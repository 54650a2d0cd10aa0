def share(total, parts):
    return total // parts


def main():
    open("output.txt", "w")
    print(share(int(input()), 0))


main()
