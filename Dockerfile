FROM python:3.13-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY protocol /src/protocol
COPY server /src/server
COPY client_demo /src/client_demo
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --create-home --uid 10001 sobremesa \
    && install -d -m 700 -o sobremesa /data

USER sobremesa
# `container` tells the server that its own network address is no use in an invite.
ENV container=oci SOBREMESA_HOST=0.0.0.0 SOBREMESA_DATA=/data
# The hard bots are compiled now, so that they are ready as a container starts.
RUN python -c "from server.bots.search.hard import warm_up; warm_up()"

VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=4s --start-period=10s CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.getenv('SOBREMESA_PORT', 8000)), 3); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["sobremesa"]
CMD ["serve"]
